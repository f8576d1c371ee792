package dev.framelab.probes.common.sizes;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What is known of one C++ type on one target, from a sample or from the user's code.
 *
 * @param role such as "Mesh", or empty
 * @param place the file and line, or empty
 * @param bytes null if the type is unverified
 * @param note why it is unverified, or else what a reader must know to trust it; or empty
 * @param members null if the type is unverified, or only its size is known
 */
public record TypeFacts(
    String name,
    String role,
    Target target,
    String place,
    @Nullable Long bytes,
    String note,
    @Nullable Members members) {

  /**
   * Where the members lie.
   *
   * @param rows as in the map, except that members which share bytes each have their own
   * @param innerPadding the padding inside members, which the map's own does not include
   * @param counted whether one of the members is a reference count
   * @param notReordered if there are no orders, completes "No other order is worked out, because"
   */
  public record Members(
      ByteMap map,
      List<ByteMap.Span> rows,
      long alignment,
      long innerPadding,
      boolean counted,
      @Nullable Orders orders,
      String notReordered) {}

  /**
   * What reordering or removing members would do.
   *
   * @param largestBytes null if there are too many orders to search
   * @param savings for each member, what removing it saves with the others left in place
   */
  public record Orders(
      long smallestBytes,
      String smallestDeclaration,
      @Nullable Long largestBytes,
      List<String> largestOrder,
      Map<String, Long> savings,
      @Nullable Long bytesWithoutCount) {}

  public @Nullable Orders orders() {
    return members == null ? null : members.orders();
  }
}
