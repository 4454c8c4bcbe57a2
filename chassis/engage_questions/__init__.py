"""Questions and how they are marked. Pure: any game may ask them."""
