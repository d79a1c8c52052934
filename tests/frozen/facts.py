"""What a frozen game must still show, in terms that outlast any change to the shape of a state."""

import json

PIN = "1204"


def facts(table):
    view, codec = table.view, table.game.codec
    return {
        "seats": list(table.names),
        "step": view.step,
        "head": view.head.hex(),
        "waiting_for": list(view.waiting_for),
        "ranking": view.ranking and [list(tied) for tied in view.ranking],
        "secrets": [
            [json.loads(codec.encode_move(each)) for each in table.secrets(seat)] for seat in table.people
        ],
    }
