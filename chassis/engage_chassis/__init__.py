"""What every Engage Hub service is built on."""
