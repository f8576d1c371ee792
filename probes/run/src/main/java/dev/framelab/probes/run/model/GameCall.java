package dev.framelab.probes.run.model;

/**
 * The game itself retained or released an asset.
 *
 * @param change references added, or removed if negative; like calls in a row are added up
 */
public record GameCall(int change, long frame, String thread, String site) {}
