package dev.framelab.workbench.memorylab;

import static java.util.stream.Collectors.joining;

import dev.framelab.probes.common.files.BadInputException;
import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.common.sizes.TypeFacts;
import dev.framelab.probes.memory.project.Capacities;
import dev.framelab.probes.memory.whatif.WhatIf;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The editor's state: the draft, the chosen type and member, and what the last edit did. */
final class WhatIfModel {
  private final List<Runnable> listeners = new ArrayList<>();
  private Subject subject;
  private Edits edits;
  private String typeName = "";
  private int member;
  private Outcome outcome = Outcome.NONE;

  record Outcome(String text, boolean refused) {
    static final Outcome NONE = new Outcome("", false);
  }

  WhatIfModel(Subject subject) {
    this.subject = subject;
    edits = new Edits(subject.draft());
    start(subject);
  }

  void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /** Starts on newly measured C++. The edits are dropped, since they were made to the old types. */
  void start(Subject next) {
    subject = next;
    edits = new Edits(next.draft());
    List<String> names = typeNames();
    choose(
        names.contains(typeName)
            ? typeName
            : names.stream()
                .filter(name -> next.draft().type(name).isPresent())
                .findFirst()
                .orElse(names.isEmpty() ? "" : names.get(0)));
  }

  Subject subject() {
    return subject;
  }

  Edits edits() {
    return edits;
  }

  Outcome outcome() {
    return outcome;
  }

  List<String> typeNames() {
    return subject.facts().types().stream().map(TypeFacts::name).distinct().toList();
  }

  String typeName() {
    return typeName;
  }

  /** The chosen type as edited so far, or empty if the editor cannot handle it. */
  Optional<WhatIf> type() {
    return edits.now().type(typeName);
  }

  String refusal(String name) {
    if (typeNames().isEmpty()) {
      return "No C++ types are given for this sample. Open your own C++, or choose another sample.";
    }
    return edits
        .now()
        .refusals()
        .getOrDefault(
            name,
            "Only the size of this sample's "
                + name.toLowerCase(Locale.ROOT)
                + " is known, not its members, so it cannot be edited.");
  }

  void choose(String name) {
    typeName = name;
    member = 0;
    changed(Outcome.NONE);
  }

  /** The chosen member's index, or -1 if the type has none. */
  int member() {
    return Math.min(member, memberCount() - 1);
  }

  void chooseMember(int index) {
    member = index;
    changed(outcome);
  }

  void move(int to) {
    int from = member();
    if (from >= 0 && to >= 0 && to < memberCount() && to != from) {
      String what = "Moved " + memberName();
      member = to;
      edit(type -> type.move(from, to), what);
    }
  }

  void add(String name, String memberType, Set<Target> targets) {
    edit(type -> type.add(name.strip(), memberType, targets), "Added " + name.strip());
    if (!outcome.refused()) {
      chooseMember(type().map(type -> type.members().size() - 1).orElse(0));
    }
  }

  void retype(String memberType, Set<Target> targets) {
    if (member() >= 0) {
      edit(type -> type.retype(member(), memberType, targets), "Changed " + memberName());
    }
  }

  void remove(Set<Target> targets) {
    if (member() >= 0) {
      edit(
          type -> {
            if (Collections.disjoint(type.members().get(member()).targets(), targets)) {
              throw new BadInputException(memberName() + " is not a member on that target.");
            }
            return type.remove(member(), targets);
          },
          "Removed " + memberName());
    }
  }

  void smallestOrder() {
    if (type().filter(WhatIf::isSmallest).isPresent()) {
      changed(new Outcome("No order is smaller, on either target.", false));
    } else {
      edit(WhatIf::smallestOrder, "Smallest order");
    }
  }

  void largestOrder(Target target) {
    if (type()
        .filter(type -> type.largestBytes(target).equals(Optional.of(type.bytes(target))))
        .isPresent()) {
      changed(new Outcome("No order is larger on " + target.id() + ".", false));
    } else {
      String tooMany = "There are too many orders to search for the largest.";
      edit(
          type -> type.largestOrder(target).orElseThrow(() -> new BadInputException(tooMany)),
          "Largest order on " + target.id());
    }
  }

  void setCapacity(String list, String text) {
    attempt(
        () -> {
          edits.make(edits.now().withCapacity(list, Capacities.number(text)));
          return "";
        });
  }

  void undo() {
    edits.undo();
    changed(Outcome.NONE);
  }

  void redo() {
    edits.redo();
    changed(Outcome.NONE);
  }

  void reset() {
    edits.make(edits.original());
    changed(Outcome.NONE);
  }

  private int memberCount() {
    return type().map(type -> type.members().size()).orElse(0);
  }

  private String memberName() {
    return type().orElseThrow().members().get(member()).name();
  }

  private void edit(UnaryOperator<WhatIf> edit, String what) {
    type().ifPresent(before -> attempt(() -> apply(before, edit.apply(before), what)));
  }

  /** Puts the edited type in the draft, and returns a sentence on how its sizes changed. */
  private String apply(WhatIf before, WhatIf after, String what) {
    edits.make(edits.now().with(after));
    return Stream.of(Target.values())
        .map(target -> change(target, before.bytes(target), after.bytes(target)))
        .collect(joining(", ", what + ": ", "."));
  }

  private static String change(Target target, long before, long after) {
    return target.id()
        + (before == after ? " stays " : " goes from " + before + " to ")
        + after
        + " bytes";
  }

  private void attempt(Supplier<String> edit) {
    try {
      changed(new Outcome(edit.get(), false));
    } catch (BadInputException e) {
      changed(new Outcome(String.valueOf(e.getMessage()), true));
    }
  }

  private void changed(Outcome next) {
    outcome = next;
    listeners.forEach(Runnable::run);
  }
}
