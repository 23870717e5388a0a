"""The built-in back ends, and the fixtures that run a reasoner. Nothing starts until a rule asks for one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ontolint.api import hookimpl
from ontolint.settings import Settings

if TYPE_CHECKING:
    from ontolint.reasoners.backend import Backend


@hookimpl(trylast=True)
def ontolint_backends(settings: Settings) -> list[Backend]:
    from ontolint.reasoners.factpp import FactPlusPlus
    from ontolint.reasoners.jars import owlready_backends, robot_backends
    from ontolint.reasoners.konclude import Konclude

    return [*robot_backends(settings.robot), *owlready_backends(), Konclude(), FactPlusPlus()]
