"""Each organisation's library of images, sounds, videos and fonts."""
