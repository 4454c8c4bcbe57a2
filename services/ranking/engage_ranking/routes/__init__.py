"""Who may ask for what. The work is done one level up."""
