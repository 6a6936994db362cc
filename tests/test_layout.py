"""Imports run one way, and the page on the architecture names real files."""

import re
from graphlib import TopologicalSorter

import grimp
from workspace import ROOT


def test_no_files_import_each_other_in_a_circle():
    graph = grimp.build_graph("threshcli", exclude_type_checking_imports=True, cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 100


def test_the_page_on_the_architecture_names_real_files():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    paths = re.findall(r"`([\w/*]+(?:\.py|/))`", page)
    assert len(paths) > 50
    assert [p for p in paths if not any([*ROOT.glob(f"threshcli/{p}"), *ROOT.glob(p)])] == []
