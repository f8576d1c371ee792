package dev.framelab.probes.run.model;

import dev.framelab.probes.common.sizes.Target;
import dev.framelab.probes.common.steering.Machine;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a program said of itself as it started.
 *
 * @param capacity the most pairs that a frame takes
 * @param stateKeys the keys that tell one toggle state from another
 * @param build null unless it is a C++ program
 * @param tints whether each slot of a frame has a tint, or null if the source does not say
 */
public record Program(
    String title,
    int capacity,
    boolean transforms,
    List<Toggle> controls,
    List<String> stateKeys,
    int constantBufferBytes,
    int framebufferBytesPerPixel,
    Machine machine,
    @Nullable Build build,
    @Nullable Boolean tints) {

  /** A program that does not say whether its slots have tints. */
  public Program(
      String title,
      int capacity,
      boolean transforms,
      List<Toggle> controls,
      List<String> stateKeys,
      int constantBufferBytes,
      int framebufferBytesPerPixel,
      Machine machine,
      @Nullable Build build) {
    this(
        title,
        capacity,
        transforms,
        controls,
        stateKeys,
        constantBufferBytes,
        framebufferBytesPerPixel,
        machine,
        build,
        null);
  }

  /**
   * How a C++ program was compiled.
   *
   * @param compiler such as "MSVC 1929"
   * @param microsoft whether its types are laid out by Microsoft's rules and standard library
   */
  public record Build(String compiler, int pointerBytes, boolean debug, boolean microsoft) {
    /** "Debug" or "Release". */
    public String config() {
      return debug ? "Debug" : "Release";
    }

    /** The course's target that has pointers of this size. */
    public Optional<Target> target() {
      return Stream.of(Target.values())
          .filter(one -> one.pointerBytes() == pointerBytes)
          .findFirst();
    }

    /** Such as "MSVC 1929, 64-bit, Debug". */
    public String description() {
      return "%s, %s-bit, %s".formatted(compiler, Byte.SIZE * (long) pointerBytes, config());
    }
  }

  /** A key that the program answers to while it is held, and what that does. */
  public record Toggle(String label, String key) {}
}
