"""One big trivia room, played through the gateway and then audited."""
