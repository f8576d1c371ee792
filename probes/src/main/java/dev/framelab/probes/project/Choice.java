package dev.framelab.probes.project;

import dev.framelab.probes.clang.DefinedType;
import dev.framelab.probes.clang.TranslationUnit;
import java.util.Optional;

/** A type chosen for measuring, and the unit in which clang saw it. */
record Choice(Optional<Role> role, DefinedType type, TranslationUnit unit) {
  Choice as(Role other) {
    return new Choice(Optional.of(other), type, unit);
  }
}
