"""Live rooms. PostgreSQL owns each room, and any replica serves any of its players.

`rules`, `scores` and `views` are pure. `rooms`, `seats` and `answers` store what they decide,
`timekeeper` moves rooms on, and `feed` is one worker's live copy of a room.
"""
