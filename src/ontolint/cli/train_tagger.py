"""`ontolint train tagger`: fit the OntoClean tagger, also to a user's own tags, and evaluate it."""

import argparse
import json
from pathlib import Path

from ontolint.errors import UsageError, import_extra
from ontolint.storage import save


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("ontologies", nargs="*", metavar="PATH", help="learn from these ontologies' declared tags too")
    parser.add_argument("--tag-file", action="append", default=[], metavar="FILE", help="reviewed tags for them")
    parser.add_argument("-o", "--output", metavar="FILE", help="write the tagger, for the setting tagger-model")
    parser.add_argument("--folds", type=int, default=5, help="for the evaluation; 0 skips it (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0, help="for the planted mistakes (default: %(default)s)")
    parser.add_argument("--catalogue", type=Path, metavar="TSV", help="read this table instead of the packaged matrix")
    parser.add_argument("--save-matrix", type=Path, metavar="NPZ", help="convert --catalogue to a matrix file and stop")


def run(args: argparse.Namespace) -> int:
    import_extra("sklearn", "train")
    import msgspec
    import numpy as np

    from ontolint.training.tagger import evaluation, examples, sources
    from ontolint.training.tagger.fitting import Trainer

    if args.save_matrix and not args.catalogue:
        raise UsageError("--save-matrix needs --catalogue")
    if args.tag_file and not args.ontologies:
        raise UsageError("--tag-file needs the ontologies whose classes it tags")
    if args.folds < 0 or args.folds == 1:
        raise UsageError("--folds takes 0, or 2 or more")
    if not (args.folds or args.output or args.save_matrix):
        raise UsageError("with --folds 0 and no --output, there is nothing to do")
    data = sources.read_catalogue(args.catalogue) if args.catalogue else examples.read_matrix()
    if args.save_matrix:
        examples.write_matrix(data, args.save_matrix)
        return 0
    own = sources.declared_examples(args.ontologies, args.tag_file) if args.ontologies else []
    trainer = Trainer(data, args.seed, own)
    result = evaluation.evaluate(trainer, args.folds, args.jobs) if args.folds else {}
    result["own_classes"] = sum(bool(each.tags) for each in own)
    if args.output:
        model, _ = trainer.fit(np.ones(len(trainer.examples), dtype=bool))
        save(args.output, msgspec.json.encode(model) + b"\n")
        result["output"] = args.output
    print(json.dumps(result) if args.format == "json" else evaluation.as_text(result))
    return 0
