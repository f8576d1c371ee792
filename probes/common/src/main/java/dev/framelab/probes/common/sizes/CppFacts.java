package dev.framelab.probes.common.sizes;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The detail behind a budget, as plain data: what the write-up, the report and the lab all show.
 *
 * @param types each type on x64 and then on x86, where it exists
 * @param frames for each target whose frame has a known size
 * @param leftOut what the figures do not count and why, as sentences
 * @param settings what the types were measured under; null in a capture that did not record it
 * @param config "Debug" or "Release"; null in a capture that did not record it
 * @param project its file's or folder's name; null for a sample, and in a capture that did not
 *     record it
 */
public record CppFacts(
    List<TypeFacts> types,
    List<Frame> frames,
    List<String> leftOut,
    @Nullable List<SettingGroup> settings,
    @Nullable String config,
    @Nullable String project) {
  public static final CppFacts NONE =
      new CppFacts(List.of(), List.of(), List.of(), List.of(), null, null);

  /**
   * The budget on one target. What is not known is null, or empty.
   *
   * @param capacity as {@link EntryList#capacityOf} gives it
   * @param entryBytes as {@link EntryList#entryBytesOf} gives it
   * @param lists null in a capture that did not record them, as is {@code scaling}
   */
  public record Frame(
      Target target,
      @Nullable Long capacity,
      @Nullable Long entryBytes,
      long oneFrameBytes,
      long bothFramesBytes,
      boolean heapNotCounted,
      String arithmetic,
      @Nullable List<EntryList> lists,
      @Nullable FrameScaling scaling) {
    public static Frame of(
        Target target,
        List<EntryList> lists,
        long oneFrameBytes,
        String arithmetic,
        FrameScaling scaling) {
      return new Frame(
          target,
          EntryList.capacityOf(lists).orElse(null),
          EntryList.entryBytesOf(lists).orElse(null),
          oneFrameBytes,
          2 * oneFrameBytes,
          lists.stream().anyMatch(EntryList::heapNotCounted),
          arithmetic,
          lists,
          scaling);
    }

    public List<EntryList> knownLists() {
      return lists == null ? List.of() : lists;
    }
  }

  public List<SettingGroup> knownSettings() {
    return settings == null ? List.of() : settings;
  }
}
