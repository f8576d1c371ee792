package dev.framelab.probes.run.model;

import java.util.List;

/**
 * How an asset is tied to others. It is settled at the load, and holds until the asset's end.
 *
 * @param holds the id of another asset for each reference that this one holds
 * @param part whether the engine made it while loading a model or a font, so that the load gave the
 *     game no reference to it
 */
public record AssetLinks(List<Integer> holds, boolean part) {
  public static final AssetLinks NONE = new AssetLinks(List.of(), false);
}
