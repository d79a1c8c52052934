"""Every entry known of one table, hung from the head at which it was made."""

from collections.abc import Iterator

from engine.errors import Problem
from saves import record
from saves.chain import Chain
from saves.claims import Claim, first_forged
from saves.errors import BadRecord
from saves.keys import Holder
from saves.ledger import Ledger, Moment
from saves.record import Decline, Echo, Entry, Motion, Record, Step
from saves.tip import Position
from sync.merging.budget import Budget

Shelf = dict[tuple[int, bytes], Entry]

# Two entries prove a fork. Past this many, one that nothing is built on is not even checked.
MOST_RIVALS = 4


class Node:
    """A position, the `step` that led to it, and all that has been written there."""

    __slots__ = (
        "budget",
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
        self,
        chain: Chain,
        me: Holder | None,
        budget: Budget,
        moment: Moment,
        parent: "Node | None" = None,
        step: Step = (),
    ) -> None:
        self.me, self.budget, self.moment, self.parent, self.step = me, budget, moment, parent, step
        self.tip, self.due = moment.position.tip, chain.due(moment.position)
        # The motion that led here, if one did.
        self.motion = content if step and isinstance(content := step[0].content, Motion) else None
        self.entries: Shelf = {}
        self.votes: Shelf = {}
        self.children: dict[bytes, Node] = {}
        # The authors who have more than one entry here.
        self.forkers: frozenset[int] = frozenset()

    @property
    def is_over(self) -> bool:
        return not self.due.authors

    @property
    def signers(self) -> set[Holder]:
        """The holders who have an entry here, votes apart."""
        return {self.due.holder(self.tip, author) for author, _ in self.entries}

    @property
    def is_given_up(self) -> bool:
        """Whether this device gave up the motion that led here or, if it had no vote, all the voters did.

        It stands all the same once a voter who has not given it up has played on past the joins. That voter
        never will give it up, so nobody can have played on without it.
        """
        assert self.parent and self.motion
        declines = [record.encode(kind(self.step[0].body)) for kind in (Decline, Echo)]
        keeping = {
            voter
            for number, voter in enumerate(self.motion.stay)
            if not any((number, decline) in self.parent.votes for decline in declines)
        }
        if self.me not in self.motion.stay:
            return not keeping
        joined = (child for child in self.children.values() if not child.motion)
        return self.me not in keeping and all(keeping.isdisjoint(child._writers()) for child in joined)

    @property
    def branches(self) -> "list[Node]":
        """The ordinary steps from here that are still in the running."""
        children = [child for child in self.children.values() if not child.motion]
        if not self.forkers:
            return children
        return self._built_on(children) or sorted(children, key=lambda child: child.tip.head)[:2]

    def has_rivals_enough(self, entries: Step) -> bool:
        """Whether all that is new in these entries would only prove again a fork that is well proved."""
        self.budget.check()
        authors = [author for author, _ in self.entries]
        new = (entry for entry in entries if (entry.author, entry.body) not in self.entries)
        rivals = [not entry.is_vote and authors.count(entry.author) >= MOST_RIVALS for entry in new]
        return bool(rivals) and all(rivals)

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
        self.budget.check()
        while waiting:
            node = waiting.pop()
            yield from node.signers
            waiting += (child for child in node.children.values() if not child.motion)


class Tree:
    """A game's entries by head, rooted at the start of a ledger's line or, to spare the replay, its end."""

    def __init__(
        self, ledger: Ledger, me: Holder | None, from_start: bool = True, budget: Budget | None = None
    ) -> None:
        self._ledger, self._chain = ledger, ledger.chain
        first = Moment.first(ledger.chain) if from_start else Moment((), (), ledger.position)
        self._claims: list[Claim] = []
        self.root = Node(ledger.chain, me, budget or Budget(), first)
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
        built_on = {stray.head for stray in given.strays}
        for stray in given.strays if with_strays else ():
            if stray.head not in self.nodes:
                raise BadRecord("bad_step", step=stray.step + 1, cause=BadRecord("entry_not_due"))
            there = self.nodes[stray.head]
            is_leaf = record.step_hash(stray.head, stray.entries) not in built_on
            if trusted or not (is_leaf and there.has_rivals_enough(stray.entries)):
                self._write(there, stray.entries, trusted)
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
                    node.budget.check()
                    self._check(node, entry)
                node.shelve(kept := entry)
            known.append(kept)
        return self._grow(node, tuple(known))

    def _grow(self, node: Node, step: Step) -> Node | None:
        if not self._chain.completes(node.due, step):
            return None

        node.budget.add_step()

        def past(number: int) -> Position:
            if number < self.root.tip.step:
                return self._ledger.past(number)
            return node.path()[number - self.root.tip.step].moment.position

        # With no child yet the step is surely new, which spares hashing it twice.
        if node.children and (child := node.children.get(record.step_hash(node.tip.head, step))):
            return child
        moment = Moment.after(self._chain, node.moment.position, step, past)
        child = Node(self._chain, node.me, node.budget, moment, node, step)
        node.children[child.tip.head] = self.nodes[child.tip.head] = child
        return child
