package dev.framelab.probes.capture;

import dev.framelab.probes.wire.Notice;

/** The engine's answer to an inspector's request, with its picture. */
public record InspectedFrame(Notice.Inspected answer, Picture picture) {}
