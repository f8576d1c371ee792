package dev.framelab.probes.recorder.jol;

import com.sun.management.ThreadMXBean;
import dev.framelab.probes.common.sizes.ByteMap;
import dev.framelab.probes.common.sizes.Size;
import dev.framelab.probes.jvm.ObjectMaps;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Modifier;
import java.util.List;
import org.agrona.UnsafeApi;
import org.jspecify.annotations.Nullable;
import org.openjdk.jol.info.ClassLayout;
import org.openjdk.jol.info.FieldLayout;

/**
 * Measures any class. JOL finds where the visible fields are, but it ends an object at the last of
 * them, and so misses {@code @Contended} padding and the fields that the JVM hides. The total is
 * therefore what the JVM allocates for one object. No constructor is run, and only the JDK's own
 * classes are initialised: any other is measured through its {@linkplain Twins twin}.
 */
final class ClassMeter {
  private static final int TRIES = 3;

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  /** These extend the JDK's real classes, and so have all that the JVM adds to those. */
  private final Twins whole = new Twins(ObjectMaps::belongsToJdk);

  /** These have the visible fields and nothing else. */
  private final Twins visible = new Twins(Object.class::equals);

  @SuppressWarnings("UnusedVariable") // Keeping the object stops the JIT from optimising it away.
  private volatile @Nullable Object last;

  /**
   * An object of that class alone, without what it points to.
   *
   * @throws InstantiationException if the JVM cannot give the size
   */
  Size measure(Class<?> type) throws InstantiationException {
    Class<?> plain = visible.of(type);
    Class<?> model = whole.of(type);
    boolean throughSubclass = Modifier.isAbstract(model.getModifiers());
    if (throughSubclass) {
      model = emptySubclass(model);
    }
    long bytes = allocated(model);
    boolean hidesParts = bytes != allocated(plain) || !offsets(type).equals(offsets(plain));
    // The JVM pads a subclass of a @Contended class further, so that one's size would be too large.
    if ((throughSubclass && hidesParts) || !offsets(type).equals(offsets(model))) {
      throw new InstantiationException(type.getName());
    }
    ByteMap map = ObjectMaps.ofClass(type, bytes);
    return new Size(bytes, List.of(hidesParts ? ObjectMaps.withGapsHidden(map) : map), "", "");
  }

  private Class<?> emptySubclass(Class<?> type) throws InstantiationException {
    // Asking is not safe for a sealed class: JDK 25 crashes on a new subclass of Reference.
    if (type.isSealed()) {
      throw new InstantiationException(type.getName());
    }
    try {
      return whole.subclass(type, List.of());
    } catch (IllegalAccessError notPublic) {
      throw new InstantiationException(type.getName());
    }
  }

  /** The least of a few tries, since the first also pays for initialising the class. */
  private long allocated(Class<?> type) throws InstantiationException {
    if (type == Class.class) {
      throw new InstantiationException(type.getName());
    }
    long least = Long.MAX_VALUE;
    for (int i = 0; i < TRIES; i++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      last = UnsafeApi.allocateInstance(type);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }
    last = null;
    if (least < ClassLayout.parseClass(type).instanceSize()) {
      throw new IllegalStateException("this JVM does not count the bytes that it allocates");
    }
    return least;
  }

  private static List<Long> offsets(Class<?> type) {
    return ClassLayout.parseClass(type).fields().stream().map(FieldLayout::offset).toList();
  }
}
