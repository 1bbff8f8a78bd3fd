"""What never draws in a template that extends another."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from deckkit.compose.unused.findings import Unused, meant
from deckkit.compose.unused.template_use import TemplateUse
from deckkit.problems import Place, Problem, suggest
from deckkit.templates.outlines import Outline

Chain = Sequence[Outline]  # A template, its parent, and so on.


def unused(use: TemplateUse) -> Iterator[Unused]:
    chains = _chains(use)
    drawn = {block for chain in chains for block in _drawn_blocks(chain)}
    own = {o.path: c[n:] for c in chains for n, o in enumerate(c[:-1]) if use.is_own(o.path)}
    for path, chain in own.items():
        users = [each for each in chains if any(outline.path == path for outline in each)]
        yield from _dead_blocks(chain, users, drawn, use)
        yield from _misspelt_variables(chain, users, use)
        if line := chain[0].stray_line:
            message = "this is outside any block of a template that extends, so it is not drawn"
            hint = f"Put it in a block. {suggest('', _inherited_blocks(chain))}"
            problem = Problem("unused-setting", message, Place(path, line), hint)
            yield Unused(problem, chain[0].body.fields)


def _chains(use: TemplateUse) -> list[Chain]:
    """Return the chain of each face. deckkit's own are read only if they may lead to the deck's."""
    children = {p for p in use.own_files if p.suffix == ".j2" and "extends" in use.text_of([p])}
    paths = {name: use.path_of(name) for name in use.drawn} if children else {}
    chains = [use.chain(name) for name, path in paths.items() if path in children]
    if children - {each.path for chain in chains for each in chain}:
        chains = [use.chain(name) for name in paths]
    # A template that chooses its parent as it runs may draw any block.
    return [each for each in chains if each and not each[-1].chooses_parent]


def _drawn_blocks(chain: Chain) -> set[tuple[Path, str]]:
    """Return each definition of a block that the first template of a chain comes to draw."""
    called = {name for each in chain[:-1] for name in each.body.inner - each.blocks.keys()}
    drawn, waiting = set(), [*chain[-1].body.inner, *called]
    for name in waiting:  # The list grows as it is read.
        for outline in (each for each in chain if name in each.blocks):
            drawn.add((outline.path, name))
            waiting += outline.blocks[name].inner - set(waiting)
            if not outline.blocks[name].calls_super:
                break
    return drawn


def _inherited_blocks(chain: Chain) -> list[str]:
    return list(dict.fromkeys(name for each in chain[1:] for name in each.blocks))


def _dead_blocks(
    chain: Chain, users: Sequence[Chain], drawn: set[tuple[Path, str]], use: TemplateUse
) -> Iterator[Unused]:
    outline, inherited = chain[0], _inherited_blocks(chain)
    nested = {name for each in outline.blocks.values() for name in each.inner}
    for name, block in outline.blocks.items():
        is_harmless = block.is_empty and name in inherited
        if (outline.path, name) in drawn or name in nested or is_harmless:
            continue
        if name not in inherited:
            message, hint = f"'{outline.parent}' has no block '{name}'", suggest(name, inherited)
        elif (outline.path, name) in _drawn_blocks(chain):
            over = next((o for each in users for o in each if name in o.blocks), outline)
            if use.is_own(over.path) or over is outline:  # A default that the author overrides.
                continue
            message = f"'{over.path.name}' fills the block '{name}' in its own way"
            hint = f"Move the block to a template that extends '{over.path.name}'."
        else:
            outer = _holder(name, chain)
            message = f"the block '{name}' belongs in '{outer}', which is replaced"
            hint = f"Move it into the block '{outer}', or put {{{{ super() }}}} there."
        place = Place(outline.path, block.line)
        problem = Problem("unused-setting", f"{message}, so this is never drawn", place, hint)
        yield Unused(problem, outline.fields)


def _holder(name: str, chain: Chain) -> str:
    """Return the nearest block around this one that is drawn, in whatever form."""
    holders = {inner: n for each in chain for n, b in each.blocks.items() for inner in b.inner}
    drawn = {each for _, each in _drawn_blocks(chain)}
    while name not in drawn and name in holders:
        name = holders.pop(name)
    return name


def _misspelt_variables(chain: Chain, users: Sequence[Chain], use: TemplateUse) -> Iterator[Unused]:
    """Find a `set` that misses a variable which the parent reads, such as `dark`."""
    read = {name for user in users for each in user for name in each.variables}
    wanted = {name for each in chain[1:] for name in each.variables} - chain[0].assigned.keys()
    for name, line in chain[0].assigned.items():
        match = name not in read and meant(name, wanted)
        if match and not any(name in each.variables for each in use.outlines):  # As an include may.
            message, hint = f"nothing reads the variable '{name}'", f"Did you mean '{match}'?"
            yield Unused(Problem("unused-setting", message, Place(chain[0].path, line), hint))
