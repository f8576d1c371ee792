package dev.framelab.probes.common.sizes;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One class as a JVM laid it out.
 *
 * @param name the class's full name, or what the thing is called if it is not one object
 * @param budget the C++ size that it stands against, if any
 * @param size its own byte map first, then one for each array that it owns
 * @param fields in the order of their declaration, inherited ones first
 */
public record JavaObject(
    String name, Origin origin, @Nullable SizedType budget, Size size, List<Field> fields) {
  /** Whose class it is. */
  public enum Origin {
    ENGINE("Engine"),
    GAME("Game"),
    OTHER("Other");

    private final String label;

    Origin(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  /**
   * An instance field, or the array that it alone points to.
   *
   * @param primitiveBytes the size of one value; 0 for a reference
   * @param length of the array; 0 for a plain field
   */
  public record Field(String name, String type, int primitiveBytes, int length) {}

  /** Without the package. */
  public String shortName() {
    return name.substring(name.lastIndexOf('.') + 1).replace('$', '.');
  }
}
