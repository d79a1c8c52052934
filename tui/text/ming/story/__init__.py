"""What has happened at court: the chronicle, captions, summaries and the bots' talk."""
