package dev.framelab.probes.agent.hook;

/**
 * What a version of LWJGL puts ahead of a C function's own parameters.
 *
 * @param addressFirst the function's address, wherever that is passed
 * @param errorFirst a place for Windows' last error, in the native methods that call Windows
 */
public record Convention(boolean addressFirst, boolean errorFirst) {
  public static final Convention PLAIN = new Convention(false, false);

  int extraInJniCall() {
    return addressFirst ? 1 : 0;
  }

  int extraInNativeOf(String type) {
    boolean windows = type.endsWith("/WGL") || type.endsWith("/GDI32");
    return windows && (addressFirst || errorFirst) ? 1 : 0;
  }
}
