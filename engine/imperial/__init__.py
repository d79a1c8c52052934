"""Imperial, by Mac Gerdts."""
