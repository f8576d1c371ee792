package dev.framelab.probes.run.analysis;

import dev.framelab.probes.run.model.CodeLine;
import java.util.Locale;

/**
 * One step on the way down a call tree: a thread, a phase, a method, or a state at the very end.
 *
 * @param type the full name of a method's class; empty for the other kinds
 * @param name a method's bare name, or else the words to show
 */
public record Call(Kind kind, String type, String name) {
  /** What a step is. The ids are in the JSON report, so none may be renamed. */
  public enum Kind {
    THREAD("", "thread or phase", "#c9d1d9"),
    PHASE("", "thread or phase", "#c9d1d9"),
    OWN("", "your code", "#ffb866"),
    LIBRARY("", "Java, engine or library", "#9cc7f2"),
    SLEEPING("sleeping", "sleeping or waiting", "#c9b3f7"),
    WAITING("waiting", "sleeping or waiting", "#c9b3f7"),
    COLLECTING("collecting garbage", "garbage collection", "#ff9f9a"),
    PAUSED("GC pause", "garbage collection", "#ff9f9a"),
    LOST("lost to other programs", "other programs", "#a9d8b8"),
    UNSAMPLED("not sampled", "not sampled", "");

    private final String words;
    private final String legend;
    private final String colour;

    Kind(String words, String legend, String colour) {
      this.words = words;
      this.legend = legend;
      this.colour = colour;
    }

    public String id() {
      return name().toLowerCase(Locale.ROOT);
    }

    /** Kinds that share a colour share these words. */
    public String legend() {
      return legend;
    }

    /** Such as "#ffb866", for dark text; empty for one that is drawn hollow. */
    public String colour() {
      return colour;
    }

    public boolean isMethod() {
      return this == OWN || this == LIBRARY;
    }

    /** Whether it is time in which no method was seen running. It has nothing below it. */
    public boolean isState() {
      return !words.isEmpty();
    }
  }

  static Call thread(String name) {
    return new Call(Kind.THREAD, "", name + " thread");
  }

  static Call of(CodeLine line) {
    return new Call(line.isOwn() ? Kind.OWN : Kind.LIBRARY, line.type(), line.method());
  }

  static Call of(Kind state) {
    return new Call(state, "", state.words);
  }

  /** Such as "Game.planWave" or "update". */
  public String label() {
    return type.isEmpty() ? name : type.substring(type.lastIndexOf('.') + 1) + "." + name;
  }

  /** The same with a method's package. */
  public String fullName() {
    return type.isEmpty() ? name : type + "." + name;
  }
}
