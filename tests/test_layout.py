"""The shape of the source, where import-linter cannot judge it."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_even_inside_a_function_or_for_a_type():
    graph = grimp.build_graph("engine", "saves", "sync", "tui", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # A cycle raises, and is named.
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("saves.record") < order.index("tui.app")
