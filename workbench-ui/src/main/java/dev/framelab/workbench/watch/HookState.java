package dev.framelab.workbench.watch;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.markup.Figures;
import dev.framelab.probes.cpp.Instrumenter;
import java.io.File;
import java.nio.file.Path;
import java.util.List;

/**
 * Whether a folder has the hooks, and what the user should read about them. Making one reads the
 * disk, so that is not for the window's thread.
 *
 * @param files what adding the hooks would add
 */
record HookState(Kind kind, String message, List<String> files) {
  enum Kind {
    NO_FOLDER,
    BUSY,
    ABSENT,
    PRESENT,
    REFUSED
  }

  private static final String ADVICE =
      "Take the hooks out before you hand your work in. If a draw call no longer compiles, set FrameLabDrawHooks to false in FrameLab/FrameLab.targets.";

  static final HookState NO_FOLDER =
      new HookState(
          Kind.NO_FOLDER, "The hooks add a few files, and change none of yours.", List.of());
  static final HookState BUSY = new HookState(Kind.BUSY, "Looking at the solution…", List.of());

  /** Writes nothing. */
  static HookState of(Path folder) {
    try {
      Instrumenter.Outcome plan = Instrumenter.preview(folder);
      if (Instrumenter.isInstrumented(plan.root())) {
        return new HookState(Kind.PRESENT, "The hooks are in this solution. " + ADVICE, List.of());
      }
      return new HookState(
          Kind.ABSENT,
          "These will be added to " + plan.root() + ". None of your files is changed.",
          topLevel(plan));
    } catch (BadInputException e) {
      return refusal(folder, e);
    }
  }

  static HookState afterAdding(Path folder) {
    try {
      String added = "Added " + Figures.list(topLevel(Instrumenter.add(folder))) + ". ";
      return new HookState(Kind.PRESENT, added + ADVICE, List.of());
    } catch (BadInputException e) {
      return refusal(folder, e);
    }
  }

  static HookState afterRemoving(Path folder) {
    try {
      String done = Instrumenter.undo(folder).message();
      HookState now = of(folder);
      return new HookState(now.kind(), done + "\n\n" + now.message(), now.files());
    } catch (BadInputException e) {
      return refusal(folder, e);
    }
  }

  /** Hooks that are there can still be taken out, whatever else is wrong. */
  private static HookState refusal(Path folder, BadInputException e) {
    Kind kind = Instrumenter.isInstrumented(folder) ? Kind.PRESENT : Kind.REFUSED;
    return new HookState(kind, String.valueOf(e.getMessage()), List.of());
  }

  /** A folder stands for the files in it. */
  private static List<String> topLevel(Instrumenter.Outcome plan) {
    return plan.files().stream()
        .map(file -> plan.root().relativize(plan.root().resolve(file)))
        .map(file -> file.getName(0) + (file.getNameCount() > 1 ? File.separator : ""))
        .distinct()
        .toList();
  }
}
