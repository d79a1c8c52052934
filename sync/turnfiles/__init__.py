"""Turn files on their way in and out: reading, writing and invitations."""
