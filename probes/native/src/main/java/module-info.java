/** What runs inside a C++ program, and puts it there. */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The modules that it exports to are compiled later.
module dev.framelab.probes.cpp {
  requires transitive dev.framelab.probes.common;
  requires java.xml;
  requires org.apache.commons.io;

  exports dev.framelab.probes.cpp to
      dev.framelab.workbench;
}
