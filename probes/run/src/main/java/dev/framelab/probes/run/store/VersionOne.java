package dev.framelab.probes.run.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.Outline;
import java.io.IOException;
import java.util.List;

/**
 * Brings the head of a version 1 capture up to date. Every such run is of FrameLab's own engine.
 */
final class VersionOne {
  /** Version 1 had this field, and no outline. */
  record Keys(List<String> keyBits) {}

  private VersionOne() {}

  static Chunk upgraded(Chunk chunk) throws IOException {
    Outline outline = HandOff.outline(Json.read(chunk, Keys.class).keyBits()).saved();
    ObjectNode head = Json.read(chunk, ObjectNode.class).putPOJO("outline", outline);
    // What removing each member saves was a list of members and bytes, and is now an object.
    for (ObjectNode orders :
        head.findParents("savings").stream().map(ObjectNode.class::cast).toList()) {
      JsonNode list = orders.path("savings");
      ObjectNode savings = orders.putObject("savings");
      list.forEach(saving -> savings.set(saving.path("member").asText(), saving.get("bytes")));
    }
    return new Chunk(chunk.kind(), Json.bytes(head));
  }
}
