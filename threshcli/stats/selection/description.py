"""The apparent figures of a policy on its selection data, whether it was chosen or given."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from threshcli.messages.notice import Notice
from threshcli.parallel import in_order
from threshcli.stats.classifier import Band, ByGroup, Cut, Policy, comparator_of
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.evaluation.data_warnings import calibration_notices, data_notices
from threshcli.stats.evaluation.performance import apparent
from threshcli.stats.evaluation.subgroups import split, subgroup, subgroups
from threshcli.stats.results import OTHER, Subgroup
from threshcli.stats.rows import Rows
from threshcli.stats.selection import diagnostics
from threshcli.stats.selection.histograms import summarise_scores
from threshcli.stats.selection_results import HeadSelection, Histogram, Profile
from threshcli.stats.sweep import MOST_DRAWN


class GroupFigures(NamedTuple):
    """Of one of the groups that have their own cutoffs."""

    subgroup: Subgroup
    histogram: Histogram | None = None
    profile: Profile | None = None


def describe(
    calls: Calls,
    policy: Policy,
    analysis: Analysis,
    head: str = "",
    auc_interval: bool = False,
    groups: Mapping[str, GroupFigures] | None = None,
) -> tuple[HeadSelection, list[Notice]]:
    """The figures, and the warnings about the data.

    `groups` spares a second sort of each group, if `describe_group` has run on all that are stored.
    """
    rows, comparator = calls.rows, comparator_of(policy)
    warnings = data_notices(calls, head or None)
    warnings += placed(diagnostics.separation(rows.tally, comparator), head=head)
    if analysis.probability and rows.labelled:
        warnings += calibration_notices(calls, analysis.setting.prevalence, head or None)
    histogram = profile = None
    if isinstance(policy, ByGroup):
        groups = groups or _describe_groups(rows, policy, analysis)
        if len(rows.groups[policy.column].levels) > MOST_DRAWN:
            histogram = summarise_scores(rows, comparator)[0]
    else:
        groups = {}
        histogram, profile = _distributions(rows, policy)
    measured = [own.subgroup for own in groups.values()]
    evidence = HeadSelection(
        performance=apparent(calls, analysis, auc_interval),
        subgroups=subgroups(calls, analysis._replace(intervals="none"), measured),
        histogram=histogram,
        profile=profile,
        group_histograms={group: own.histogram for group, own in groups.items() if own.histogram},
        group_profiles={group: own.profile for group, own in groups.items() if own.profile},
    )
    return evidence, warnings


def stored_groups(rows: Rows, column: str) -> list[str]:
    """The groups that are large enough to be described by themselves."""
    return [group for group in split(rows, column) if group != OTHER]


def describe_group(
    rows: Rows, column: str, group: str, own: Rows, policy: Cut | Band, analysis: Analysis
) -> GroupFigures:
    """`own` are the group's share of `rows`, and `policy` is its own too."""
    measured = subgroup(column, group, Calls.of(own, policy), analysis._replace(intervals="none"))
    if len(rows.groups[column].levels) > MOST_DRAWN:
        return GroupFigures(measured)
    return GroupFigures(measured, *_distributions(own, policy))


def placed(notices: Iterable[Notice], **places: str | None) -> list[Notice]:
    """With the head or the group that they are about, if there is one."""
    facts = {kind: name for kind, name in places.items() if name}
    return [replace(notice, facts=notice.facts | facts) for notice in notices]


def _describe_groups(rows: Rows, policy: ByGroup, analysis: Analysis) -> dict[str, GroupFigures]:
    column, bare = policy.column, rows.bare()
    members, groups = rows.members(column), stored_groups(rows, column)

    def of_group(group: str) -> GroupFigures:
        own = bare.take(members[group])
        return describe_group(rows, column, group, own, policy.policies[group], analysis)

    return dict(zip(groups, in_order(of_group, groups), strict=True))


def _distributions(rows: Rows, policy: Cut | Band) -> tuple[Histogram | None, Profile | None]:
    thresholds = [cutoff.cut.threshold for cutoff in policy.cutoffs]
    return summarise_scores(rows, comparator_of(policy), thresholds)
