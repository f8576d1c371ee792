package dev.framelab.probes.run.store;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.framelab.probes.run.model.Capability;
import dev.framelab.probes.run.model.HandOff;
import dev.framelab.probes.run.model.Outline;
import java.io.IOException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Brings the head of a version 1 capture up to date. Every such run is of FrameLab's own engine.
 */
final class VersionOne {
  /** What the engine's probes measured then. */
  private static final Set<Capability> MEASURED =
      EnumSet.range(Capability.PICTURES, Capability.SIZES);

  /** Version 1 had this field, and no outline. */
  record Keys(List<String> keyBits) {}

  private VersionOne() {}

  static Chunk upgraded(Chunk chunk) throws IOException {
    Outline now = HandOff.outline(Json.read(chunk, Keys.class).keyBits());
    Outline outline =
        new Outline(
            MEASURED,
            now.title(),
            now.about(),
            now.threads(),
            now.spans(),
            now.keys(),
            now.origin());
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
