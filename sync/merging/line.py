"""Which line through the tree of entries a device follows."""

from saves.keys import Holder
from saves.tip import Tip
from sync.merging.tree import Node, Tree


def end(tree: Tree, me: Holder, vouched: set[Node], first_seen: Node, their_end: Node) -> Node:
    """Where play stands: on from the highest motion that this device signed or vouches for."""
    followed = (
        node
        for node in tree.nodes.values()
        if node.motion and (me in node.motion.stay or node in vouched) and not node.is_given_up
    )
    reached = max(followed, key=_rank, default=tree.root).standing()
    return _finished(reached, first_seen, their_end) if reached.forkers else reached


def is_outside(tip: Tip, me: Holder) -> bool:
    """Whether a holder has no seat, or has only just been given one, and so has no line to defend."""
    earlier = (tip.holder_at(seat, max(0, tip.step - 1)) for seat in tip.seats)
    return me not in tip.holders or (bool(tip.joining) and me not in earlier)


def vouched_by_signatures(tree: Tree, their_end: Node, me: Holder) -> set[Node]:
    """What a device with no memory of the game can trust: all that its key has signed an entry after.

    Past its last entry it also trusts the files' lines, up to any motion that takes its seats away.
    """
    written = [node for node in tree.nodes.values() if me in node.signers]
    vouched: set[Node] = set()
    for each in written:
        node: Node | None = each
        while node and node not in vouched:
            vouched.add(node)
            node = node.parent
    last = max(written, key=lambda each: each.tip.step, default=tree.root)
    for line_end in (tree.own, their_end):
        for later in _after(last, line_end):
            assert later.parent
            if later.motion and me in later.parent.tip.holders and me not in later.motion.stay:
                break
            vouched.add(later)
    return vouched


def _finished(fork: Node, first_seen: Node, their_end: Node) -> Node:
    """The finished line that stands in spite of a fork, or else the fork, where play stops.

    A finished branch does not beat one that came before it, or a sent move could be taken back for a win.
    """
    since = _after(fork, first_seen)
    if since and first_seen.is_over and not any(node.motion for node in since):
        return first_seen
    ends = [branch.standing() for branch in fork.branches]
    if ends and all(each.is_over for each in ends):
        return their_end if their_end in ends else min(ends, key=lambda each: each.tip.head)
    return fork


def _after(node: Node, line_end: Node) -> list[Node]:
    """The part of a line that follows a node. It is empty if the node is not on that line."""
    path = line_end.path()
    return path[path.index(node) + 1 :] if node in path else []


def _rank(node: Node) -> tuple[int, bytes, bytes]:
    assert node.parent
    return node.tip.serial, node.step[0].body, node.parent.tip.head
