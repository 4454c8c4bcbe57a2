"""Brand kits, and which one each event wears."""
