"""Merging is a set union. The line that play follows is then read off the whole set."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from msgspec.structs import replace

from saves.errors import BadRecord
from saves.keys import Holder
from saves.ledger import Ledger, Moment
from saves.record import Entry, Record, Step, Stray
from sync.merging import line
from sync.merging.budget import Budget
from sync.merging.tree import Node, Tree


@dataclass(frozen=True)
class Merged:
    """A merge's result, with a moment for each step after `root`."""

    ledger: Ledger
    root: int
    moments: list[Moment]
    withdrawn: bool  # an unsent entry had to give way
    recalled: bool  # theirs has a seat for this holder, under a motion that it did not sign


def mark(entry: Entry) -> bytes:
    """Enough of an entry to know it again among one device's own."""
    return entry.signature[:8]


def merge(
    mine: Ledger,
    theirs: Record,
    me: Holder,
    unsent: Collection[bytes] = (),
    rejoin: bool = False,
    accepted: bool = True,
    budget: Budget | None = None,
) -> Merged:
    """Merges their record into ours. Raises `BadRecord` if any entry of theirs is forged or illegal.

    A motion that this device has not signed is followed only with `rejoin`, or by one that has no seat.
    Until the game is `accepted` here, our line is only another file's word, and vouches for no motion.
    """
    if theirs.header != mine.record.header:
        raise BadRecord("other_table")
    extends, budget = _only_extends(mine.record, theirs), budget or Budget(limited=False)
    tree = Tree(mine, me, from_start=not extends, budget=budget)
    with budget.running():
        their_end = tree.graft(theirs, with_strays=not extends)
        withdrawn = [_withdraw(node, unsent) for node in list(tree.nodes.values()) if node.forkers]
        tree.complete()
        vouched = set(tree.own.path()) if accepted else line.vouched_by_signatures(tree, their_end, me)
        if rejoin or (accepted and line.is_outside(mine.tip, me)):
            vouched.update(their_end.path())
        first_seen = tree.own if mine.record.size else their_end
        end = line.end(tree, me, vouched, first_seen, their_end)
        strays = (*(mine.record.strays if extends else ()), *_strays(tree, end.path()))
    path, root = end.path(), tree.root.tip.step
    record = replace(
        mine.record,
        steps=(*mine.record.steps[:root], *(node.step for node in path[1:])),
        pending=tuple(entry for entry in end.entries.values() if entry.author not in end.forkers),
        strays=strays,
    )
    ledger = Ledger(mine.chain, record, end.moment.position)
    unfollowed = (node.motion for node in set(their_end.path()) - set(path) if node.motion)
    recalled = me in their_end.tip.holders and any(
        me not in motion.stay and motion.serial > end.tip.serial for motion in unfollowed
    )
    return Merged(ledger, root, [node.moment for node in path[1:]], any(withdrawn), recalled)


def _only_extends(ours: Record, theirs: Record) -> bool:
    """Whether all that is new in theirs lies at or past the end of our line, as it does in honest play."""
    if any(stray.step >= len(ours.steps) for stray in ours.strays) or set(theirs.strays) - set(ours.strays):
        return False
    if len(theirs.steps) < len(ours.steps) and set(theirs.pending) - set(ours.steps[len(theirs.steps)]):
        return False
    return all(a == b or _in_order(a) == _in_order(b) for a, b in zip(ours.steps, theirs.steps, strict=False))


def _in_order(entries: Iterable[Entry]) -> Step:
    return tuple(sorted(entries, key=lambda entry: (entry.author, entry.body)))


def _withdraw(node: Node, unsent: Collection[bytes]) -> bool:
    """Drops unsent entries whose key has sent a rival from elsewhere. Returns whether there were any."""
    drafts = [e for e in node.entries.values() if e.author in node.forkers and mark(e) in unsent]
    for draft in drafts:
        node.withdraw(draft)
    return bool(drafts)


def _strays(tree: Tree, path: list[Node]) -> Iterator[Stray]:
    """What is worth keeping beside the line, parents first. Of a lost fork that is only the proof."""
    if len(tree.nodes) == len(path) and not any(node.votes or node.forkers for node in path):
        return
    on_line = set(path)
    kept = set(path)
    for node in tree.nodes.values():
        voted_on: Node | None = node if node.votes else None
        while voted_on and voted_on not in kept:
            kept.add(voted_on)
            voted_on = voted_on.parent
    waiting = [tree.root]
    while waiting:
        node = waiting.pop()
        branches = node.branches
        children = [c for _, c in sorted(node.children.items()) if c.motion or c in kept or c in branches]
        groups = [child.step for child in children if child not in on_line and not child.motion]
        if node.forkers:
            for author, entries in groupby(_in_order(node.entries.values()), lambda entry: entry.author):
                standing = [e for c in children if c in on_line for e in c.step if e.author == author]
                proof = dict.fromkeys([*(e for e in standing if e in node.entries.values()), *entries])
                groups += [(entry,) for entry in list(proof)[:2]]
        elif node.entries and not branches and node is not path[-1]:
            groups.append(tuple(node.entries.values()))
        by_body = sorted(node.votes.values(), key=lambda vote: vote.body)
        groups += [tuple(votes) for _, votes in groupby(by_body, lambda vote: vote.body)]
        yield from (Stray(node.tip.step, node.tip.head, _in_order(group)) for group in groups)
        waiting += children
