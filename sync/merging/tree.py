"""Every entry known of one table, hung from the head at which it was made."""

from collections.abc import Iterator

from engine.errors import Problem
from saves import record
from saves.chain import Chain
from saves.claims import Claim, first_forged
from saves.errors import BadRecord
from saves.keys import Holder
from saves.ledger import Ledger, Moment
from saves.record import Decline, Entry, Motion, Record, Step
from saves.tip import Position

Shelf = dict[tuple[int, bytes], Entry]


class Node:
    """A position, the `step` that led to it, and all that has been written there."""

    __slots__ = (
        "children",
        "due",
        "entries",
        "forkers",
        "me",
        "moment",
        "motion",
        "parent",
        "step",
        "tip",
        "votes",
    )

    def __init__(
        self, chain: Chain, me: Holder | None, moment: Moment, parent: "Node | None" = None, step: Step = ()
    ) -> None:
        self.me, self.moment, self.parent, self.step = me, moment, parent, step
        self.tip, self.due = moment.position.tip, chain.due(moment.position)
        # The motion that led here, if one did.
        self.motion = content if step and isinstance(content := step[0].content, Motion) else None
        self.entries: Shelf = {}
        self.votes: Shelf = {}
        self.children: dict[bytes, Node] = {}
        # The authors who have more than one entry here.
        self.forkers: frozenset[int] = frozenset()

    @property
    def is_given_up(self) -> bool:
        """Whether this device gave up the motion that led here or, if it had no vote, all the voters did."""
        assert self.parent and self.motion
        decline, stay = record.encode(Decline(self.step[0].body)), self.motion.stay
        voters = [self.motion.number_of(self.me)] if self.me in stay else range(len(stay))
        return all((voter, decline) in self.parent.votes for voter in voters)

    @property
    def branches(self) -> "list[Node]":
        """The ordinary steps from here that are still in the running."""
        children = [child for child in self.children.values() if not child.motion]
        if not self.forkers:
            return children
        return self._built_on(children) or sorted(children, key=lambda child: child.tip.head)[:2]

    def shelve(self, entry: Entry) -> None:
        if entry.is_vote:
            self.votes[entry.author, entry.body] = entry
            return
        if self.entries and any(author == entry.author for author, _ in self.entries):
            self.forkers |= {entry.author}
        self.entries[entry.author, entry.body] = entry

    def withdraw(self, entry: Entry) -> None:
        kept = [each for each in self.entries.values() if each is not entry]
        self.children = {head: child for head, child in self.children.items() if entry not in child.step}
        self.entries, self.forkers = {}, frozenset()
        for each in kept:
            self.shelve(each)

    def standing(self) -> "Node":
        """The end of the line from here. At a fork it goes on only if others built on exactly one branch."""
        node = self
        while len(branches := node.branches) == 1 and (not node.forkers or node._built_on(branches)):
            node = branches[0]
        return node

    def path(self) -> "list[Node]":
        nodes = [self]
        while nodes[-1].parent:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]

    def _built_on(self, children: "list[Node]") -> "list[Node]":
        # Only holders seated at the fork count: a forker can always bring in a new key of its own.
        forkers = {self.due.holder(self.tip, author) for author in self.forkers}
        if others := set(self.tip.holders) - forkers:
            return [child for child in children if not others.isdisjoint(child._writers())]
        # The forker held every seat then. Whoever came later keeps the branch that they came in by.
        later = {child: set(child._writers()) - forkers for child in children}
        return [c for c in children if self.me in later[c]] or [c for c in children if later[c]]

    def _writers(self) -> Iterator[Holder]:
        waiting = [self]
        while waiting:
            node = waiting.pop()
            yield from (node.due.holder(node.tip, author) for author, _ in node.entries)
            waiting += (child for child in node.children.values() if not child.motion)


class Tree:
    """A game's entries by head, rooted at the start of a ledger's line or, to spare the replay, its end."""

    def __init__(self, ledger: Ledger, me: Holder | None, from_start: bool = True) -> None:
        self._ledger, self._chain = ledger, ledger.chain
        first = Moment.first(ledger.chain) if from_start else Moment((), (), ledger.position)
        self._claims: list[Claim] = []
        self.root = Node(ledger.chain, me, first)
        self.nodes = {self.root.tip.head: self.root}
        self.own = self.graft(ledger.record, trusted=True, with_strays=from_start)

    def graft(self, given: Record, trusted: bool = False, with_strays: bool = True) -> Node:
        """Adds a record from the root's step on, checking each entry that is new. Returns its line's end."""
        try:
            return self._hang(given, trusted, with_strays)
        finally:
            # Last, so that they can be shared out. A forgery outranks any later fault that it caused.
            claims, self._claims = self._claims, []
            if forged := first_forged(claims):
                raise self._chain.blame(forged.tip, forged.entry, BadRecord("bad_signature"))

    def _check(self, node: Node, entry: Entry) -> None:
        try:
            self._claims.append(self._chain.claim(node.moment.position, node.due, entry))
            self._chain.check_rules(node.moment.position, entry)
        except Problem as cause:
            raise self._chain.blame(node.tip, entry, cause) from None

    def _hang(self, given: Record, trusted: bool, with_strays: bool) -> Node:
        node = self.root
        for step in given.steps[node.tip.step :]:
            if not (child := self._write(node, step, trusted)):
                raise BadRecord("bad_step", step=node.tip.step + 1, cause=BadRecord("step_incomplete"))
            node = child
        if len(given.steps) >= self.root.tip.step:
            self._write(node, given.pending, trusted)
        for stray in given.strays if with_strays else ():
            if stray.head not in self.nodes:
                raise BadRecord("bad_step", step=stray.step + 1, cause=BadRecord("entry_not_due"))
            self._write(self.nodes[stray.head], stray.entries, trusted)
        return node

    def complete(self) -> None:
        """Makes the steps that no record held whole, but their union does."""
        for node in [each for each in self.nodes.values() if each.votes or not each.children or each.forkers]:
            ayes: dict[bytes, list[Entry]] = {}
            for (_, body), vote in node.votes.items():
                ayes.setdefault(body, []).append(vote)
            for votes in ayes.values():
                self._grow(node, tuple(votes))
            # At a fork too, with one entry from each author, or forking a reveal would undo its roll.
            if node.entries and not node.branches:
                one_each = {author: node.entries[author, body] for author, body in sorted(node.entries)}
                self._grow(node, tuple(one_each.values()))

    def _write(self, node: Node, entries: Step, trusted: bool) -> Node | None:
        known = []
        for entry in entries:
            key = (entry.author, entry.body)
            if not (kept := node.entries.get(key) or node.votes.get(key)):
                if not trusted:
                    self._check(node, entry)
                node.shelve(kept := entry)
            known.append(kept)
        return self._grow(node, tuple(known))

    def _grow(self, node: Node, step: Step) -> Node | None:
        if not self._chain.completes(node.due, step):
            return None

        def past(number: int) -> Position:
            if number < self.root.tip.step:
                return self._ledger.past(number)
            return node.path()[number - self.root.tip.step].moment.position

        # With no child yet the step is surely new, which spares hashing it twice.
        if node.children and (child := node.children.get(record.step_hash(node.tip.head, step))):
            return child
        child = Node(
            self._chain, node.me, Moment.after(self._chain, node.moment.position, step, past), node, step
        )
        node.children[child.tip.head] = self.nodes[child.tip.head] = child
        return child
