package dev.framelab.probes.common.steering;

/** How a zone's opening and closing failed to match. Captures and streams hold these names. */
public enum ZoneMisuse {
  OPEN_AT_PHASE_END,
  OPEN_AT_OUTER_CLOSE,
  OPEN_AT_THREAD_END,
  OPEN_FOR_A_WHOLE_FRAME,
  TOO_DEEP,
  NOT_OPEN
}
