"""Playing by mail: turn files and the mailbox."""
