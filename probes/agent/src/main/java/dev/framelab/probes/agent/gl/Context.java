package dev.framelab.probes.agent.gl;

import static dev.framelab.probes.agent.gl.GlObject.UNKNOWN;

import dev.framelab.probes.common.stream.Codes;
import org.jspecify.annotations.Nullable;

/** One OpenGL context. Only the thread on which it is current uses it. */
final class Context {
  final Tally tally = new Tally();
  final Bindings bindings = new Bindings();
  final Drawing drawing = new Drawing(this);

  /** The library that made it, such as "GLFW". */
  final String maker;

  /** What it was last made current with, or 0. */
  long window;

  /** When the call that may stall began, or {@link GlObject#UNKNOWN}. */
  long stallStart = UNKNOWN;

  private final ShareGroup own = new ShareGroup().join();
  private ShareGroup shared;

  /** OpenGL ignores a call with no context, and so does FrameLab. */
  private boolean gone;

  Context(String maker, ShareGroup group) {
    this.maker = maker;
    shared = group.join();
  }

  ShareGroup group() {
    return shared;
  }

  void moveTo(ShareGroup group) {
    ShareGroup old = shared;
    shared = group.join();
    old.leave();
  }

  boolean isGone() {
    return gone;
  }

  void destroy() {
    gone = true;
    own.leave();
    shared.leave();
  }

  Names names(Kind kind) {
    return (kind.isShared() ? shared : own).of(kind);
  }

  /** OpenGL has given out a name. */
  @Nullable GlObject make(Kind kind, int name, int place) {
    if (name == 0 || gone) {
      return null;
    }
    GlObject before = names(kind).find(name);
    if (before != null) {
      // If it still seems to live, native code has deleted it.
      Ledger.died(before, 0);
    }
    return Ledger.born(kind, name, place, names(kind));
  }

  /** The object that the function is about to use, or null if the name stands for none. */
  @Nullable GlObject use(Kind kind, int name, String function) {
    return find(kind, name, function, false);
  }

  /** The same for a function that binds it, which counts as one bind. */
  @Nullable GlObject bind(Kind kind, int name, String function) {
    tally.binds++;
    return find(kind, name, function, kind.isMadeByBinding());
  }

  /** The object with that name, if it lives. */
  @Nullable GlObject living(Kind kind, int name) {
    GlObject object = names(kind).find(name);
    return object != null && object.isAlive() && !gone ? object : null;
  }

  /** The function is about to delete the name. */
  void delete(Kind kind, int name, int place, String function) {
    GlObject object = gone ? null : names(kind).find(name);
    if (object == null) {
      return;
    } else if (object.isAlive()) {
      bindings.unbind(object);
      Ledger.died(object, place);
    } else if (!Ledger.isMisused(object) && !Drivers.get().exists(kind, name)) {
      Ledger.misused(object, Codes.DELETED_AGAIN, function);
    }
  }

  private @Nullable GlObject find(Kind kind, int name, String function, boolean mayMake) {
    if (name == 0 || gone) {
      return null;
    }
    GlObject object = names(kind).find(name);
    return object != null && object.isAlive()
        ? object
        : findStranger(kind, name, object, function, mayMake);
  }

  /** The name is of no living object that the hooks have seen, so the driver has the last word. */
  private @Nullable GlObject findStranger(
      Kind kind, int name, @Nullable GlObject dead, String function, boolean mayMake) {
    Driver driver = Drivers.get();
    if (driver.exists(kind, name)) {
      return dead != null && kind.lingers() ? dead : make(kind, name, 0);
    }
    if (dead != null && !Ledger.isMisused(dead)) {
      Ledger.misused(dead, Codes.USED_AFTER_DELETION, function);
    }
    GlObject made =
        mayMake && driver.makesByBinding() ? make(kind, name, Ledger.birthplace(kind)) : null;
    if (made != null) {
      made.selfNamed = dead == null || dead.selfNamed;
    }
    return made;
  }
}
