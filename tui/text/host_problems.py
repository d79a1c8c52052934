"""What can go wrong for a host's operator, and with the keys that players send."""

from tui.text.translator import N_

HOST_MESSAGES = {
    "host_library_damaged": N_(
        "The host's library {path} is damaged, and has no sound copy. It was left untouched. It holds every "
        "member, table and result, so do not move it away: restore a backup with `regalia host restore FILE`."
    ),
    "host_library_missing": N_(
        "The host's library {path} is missing, and has no copy. It holds every member, table and result. Put "
        "it back, or restore a backup with `regalia host restore FILE`. To start an empty club, move {games} "
        "away too."
    ),
    "host_fault": N_(
        "The host has trouble with one of its files, and nothing was changed. Its operator's log has the "
        "cause. Try again later."
    ),
    "over_budget": N_("That would take more time than this host gives to one player."),
    "no_host_here": N_("There is no host in {path}. Run `regalia host` first, or set REGALIA_HOME."),
    "host_silent": N_("The host is running, but did not answer in time. Look in its log."),
    "host_is_running": N_("The host is running. Stop it first, and then restore it. Nothing was changed."),
    "host_runs_already": N_("A host is running already in {path}. For another, set REGALIA_HOME."),
    "not_a_host_backup": N_("{path} is not a whole backup of a host. Nothing was changed."),
    "not_an_earlier_backup": N_("{path} is there already, and is not a host's backup. Choose another name."),
    "no_such_member": N_("No member is called {name}. `regalia host members` lists them."),
    "no_such_table": N_("No table is called “{name}”. `regalia host tables` lists them."),
    "several_tables": N_("Several tables are called “{name}”. Give the id of one: {ids}."),
    "not_seated": N_("{name} has no seat at “{table}”."),
    "creator_present": N_("{name} is on the host, and so still runs this table."),
    "key_has_member": N_("That key belongs to {name} already."),
    "too_many_keys": N_("A member may have {most} keys. Ask the operator to move you to a new one."),
    "one_key_wanted": N_("{path} must hold exactly one public key, and has {count}."),
    "bad_key_line": N_("line {line} admits nobody. {cause}"),
    "bad_key_file": N_("In {path}, {cause}"),
    "key_unreadable": N_(
        "It is not a whole public key. A mail program may have broken the line, or the file may not be UTF-8."
    ),
    "key_is_private": N_(
        "It begins a private key, which should never be sent. Ask for the public key of a new pair."
    ),
    "keys_run_together": N_("It holds two keys. Put each on a line of its own."),
    "key_option": N_("The host cannot honour “{option}” before its key."),
    "key_from_name": N_("The host honours “from=” for addresses, but not for the names of machines."),
}
