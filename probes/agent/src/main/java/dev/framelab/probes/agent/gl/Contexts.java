package dev.framelab.probes.agent.gl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Knows the game's contexts by their handles, and which one is current on each thread. */
final class Contexts {
  private static final String UNSEEN = "";

  /** The contexts that were not made through LWJGL are taken to share their objects. */
  private static final ShareGroup STRANGERS = new ShareGroup().join();

  private static final ThreadLocal<Context> CURRENT = new ThreadLocal<>();
  private static final Map<Long, Context> BY_HANDLE = new HashMap<>();
  private static final List<Context> LIVING = new ArrayList<>();
  private static final Tally OF_THE_GONE = new Tally();

  /** It is current on a thread that has let go of its context. */
  private static final Context NONE = new Context(UNSEEN, new ShareGroup());

  static {
    NONE.destroy();
  }

  private Contexts() {}

  static Context current() {
    Context context = CURRENT.get();
    return context != null ? context : adoptStranger();
  }

  /** LWJGL has found a context on this thread, whether or not the hooks saw it come. */
  static void found() {
    if (current().isGone()) {
      adoptStranger();
    }
  }

  /** A handle of 0 is a failure, and a partner of 0 shares nothing. */
  static synchronized void made(String maker, long handle, long partner) {
    if (handle != 0) {
      ShareGroup group = partner == 0 ? new ShareGroup() : withHandle(partner).group();
      destroyed(handle);
      BY_HANDLE.put(handle, add(maker, group));
    }
  }

  /** The new context shares the objects of the current one. */
  static synchronized void madeBesideCurrent(String maker, long handle) {
    made(maker, handle, 0);
    if (handle != 0 && !current().isGone()) {
      withHandle(handle).moveTo(current().group());
    }
  }

  static synchronized void share(long first, long second) {
    withHandle(second).moveTo(withHandle(first).group());
  }

  /** A handle of 0 leaves the thread with no context. */
  static synchronized void makeCurrent(long handle, long window) {
    Context context = handle == 0 ? NONE : withHandle(handle);
    context.window = handle == 0 ? 0 : window;
    CURRENT.set(context);
  }

  static synchronized void destroyed(long handle) {
    Context context = BY_HANDLE.remove(handle);
    if (context != null) {
      LIVING.remove(context);
      OF_THE_GONE.add(context.tally);
      context.destroy();
    }
  }

  static synchronized void destroyedAll(String maker) {
    for (Map.Entry<Long, Context> entry : new HashMap<>(BY_HANDLE).entrySet()) {
      if (entry.getValue().maker.equals(maker)) {
        destroyed(entry.getKey());
      }
    }
  }

  /** Sets the tally to the totals of all the contexts that there have been. */
  static synchronized void addUp(Tally total) {
    total.clear();
    total.add(OF_THE_GONE);
    for (int i = 0; i < LIVING.size(); i++) {
      total.add(LIVING.get(i).tally);
    }
  }

  private static Context withHandle(long handle) {
    Context context = BY_HANDLE.get(handle);
    if (context == null) {
      context = add(UNSEEN, STRANGERS);
      BY_HANDLE.put(handle, context);
    }
    return context;
  }

  private static synchronized Context adoptStranger() {
    Context context = add(UNSEEN, STRANGERS);
    CURRENT.set(context);
    return context;
  }

  private static Context add(String maker, ShareGroup group) {
    Context context = new Context(maker, group);
    LIVING.add(context);
    return context;
  }
}
