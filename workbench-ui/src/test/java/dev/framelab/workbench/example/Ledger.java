package dev.framelab.workbench.example;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What the example engine's {@code --ledger} wrote.
 *
 * @param sizes the {@code sizeof} of cMesh, cEffect and sFrame
 * @param assets in the order of their births
 * @param frames each frame's pairs, each of which is two places in {@code assets}
 */
public record Ledger(
    Map<String, Long> sizes, List<Asset> assets, List<List<List<Integer>>> frames) {

  /**
   * One asset, as it was when the engine ended.
   *
   * @param retains how many each site made
   */
  public record Asset(
      String name,
      String type,
      long address,
      int count,
      int peak,
      Map<String, Long> retains,
      Map<String, Long> releases) {}

  public static Ledger read(Path file) throws IOException {
    return new ObjectMapper().readValue(file.toFile(), Ledger.class);
  }
}
