"""Turn files by IMAP and SMTP."""
