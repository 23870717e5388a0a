"""The study's results, as text or as JSON."""

import json
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from ontolint.training.paper.catalogue import PUBLISHED_MKS
from ontolint.training.paper.key_features import FREQUENCY_LEVELS
from ontolint.training.paper.protocol import Evaluation
from ontolint.training.paper.study import Headline, Study

_WIDTH = 110
_CAVEATS = (
    "A 'best of' row picks its winners on the stratified folds that score them. That is the paper's protocol, and it "
    "is optimistic; a 'fixed' row picks nothing. Grouped figures are for the same models.",
    "The table's labels differ a little from the paper's Table 2 for MORe, HermiT and TrOWL, so the comparison with "
    "the published figures is not exact.",
)


def as_json(study: Study) -> str:
    keys = study.key_features
    report = {
        "seed": study.settings.seed,
        "folds": study.settings.folds,
        "ontologies": study.ontologies,
        "near_duplicate_groups": study.groups,
        "published_mks": {reasoner: PUBLISHED_MKS[reasoner] for reasoner in study.stratified},
        "headlines": [
            {
                "title": line.title,
                "models": {reasoner: model.name for reasoner, model in line.models.items()},
                "mean_mks": fmean(_mks(line, study.stratified)),
                "grouped_mean_mks": fmean(_mks(line, study.grouped)),
            }
            for line in study.headlines
        ],
        "stratified": _all_scores(study.stratified),
        "grouped": _all_scores(study.grouped),
        "selected_features": {reasoner: evaluation.selected for reasoner, evaluation in study.stratified.items()},
        "key_features": {
            "models": {reasoner: model.name for reasoner, model in keys.models.items()},
            "local": keys.local,
            "global": keys.shared,
            "by_family": keys.levels_by_family() if keys.local else {},
        },
        "caveats": _CAVEATS,
    }
    return json.dumps(report, indent=2)


def as_text(study: Study) -> str:
    heading = (
        f"{study.ontologies} ontologies in {study.groups} groups of near-duplicates; "
        f"{study.settings.folds} folds, seed {study.settings.seed}"
    )
    sections = [heading, _every_model(study), *_key_features(study), _winners(study), _summary(study)]
    return "\n\n".join([*sections, *map(_wrapped, _CAVEATS)])


def _all_scores(evaluations: Mapping[str, Evaluation]) -> dict[str, dict[str, dict[str, float]]]:
    return {
        reasoner: {model.name: scores.as_dict() for model, scores in evaluation.scores.items()}
        for reasoner, evaluation in evaluations.items()
    }


def _mks(line: Headline, evaluations: Mapping[str, Evaluation]) -> list[float]:
    return [evaluations[reasoner].scores[model].mks for reasoner, model in line.models.items()]


def _with_mean(values: Sequence[float]) -> list[str]:
    return [*(f"{value:.2f}" for value in values), f"{fmean(values):.3f}"]


def _every_model(study: Study) -> str:
    evaluations = list(study.stratified.values())
    rows = [
        [
            f"{'paper' if model.in_paper else 'own'}: {model.name}",
            *_with_mean([evaluation.scores[model].mks for evaluation in evaluations]),
        ]
        for model in evaluations[0].scores
    ]
    return _table(["MKS, stratified", *study.stratified, "mean"], rows)


def _winners(study: Study) -> str:
    rows = []
    for reasoner, evaluation in study.stratified.items():
        model = evaluation.best(list(evaluation.scores))
        figures = [*evaluation.scores[model].as_dict().values(), study.grouped[reasoner].scores[model].mks]
        rows.append([reasoner, model.name, *(f"{figure:.2f}" for figure in figures)])
    return _table(["Best model", "", "F-measure", "MCC", "kappa", "MKS", "grouped MKS"], rows)


def _summary(study: Study) -> str:
    rows = [["as published", *_with_mean([PUBLISHED_MKS[reasoner] for reasoner in study.stratified])]]
    for line in study.headlines:
        pairs = zip(_with_mean(_mks(line, study.stratified)), _with_mean(_mks(line, study.grouped)), strict=True)
        rows.append([line.title, *(f"{stratified}/{grouped}" for stratified, grouped in pairs)])
    return _table(["MKS, stratified/grouped", *study.stratified, "mean"], rows)


def _key_features(study: Study) -> list[str]:
    keys = study.key_features
    if not keys.local:
        return []
    local = [_listed(f"{reasoner}, {keys.models[reasoner].name}", names) for reasoner, names in keys.local.items()]
    families = [[family, *map(str, levels.values())] for family, levels in keys.levels_by_family().items()]
    return [
        "\n".join(["Local key features, from the best model that selects features", *local]),
        _listed("Global key features", keys.shared),
        _table(["Key features by frequency", *FREQUENCY_LEVELS], families),
    ]


def _listed(title: str, names: Sequence[str]) -> str:
    return _wrapped(f"{title} ({len(names)}): {', '.join(names) or 'none'}")


def _wrapped(text: str) -> str:
    return textwrap.fill(text, _WIDTH, subsequent_indent="  ")


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join([line[0].ljust(widths[0]), *map(str.rjust, line[1:], widths[1:])]) for line in lines)
