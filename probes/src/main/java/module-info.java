/**
 * Records, analyses and reports what the engine did. The workbench is its only client. It also
 * reads JOL, which has no module name, from the class path.
 */
@org.jspecify.annotations.NullMarked
@SuppressWarnings("module") // The workbench is compiled later.
module dev.framelab.probes {
  requires transitive dev.framelab.engine;
  requires com.fasterxml.jackson.databind;
  requires com.samskivert.jmustache;
  requires java.compiler;
  requires java.desktop;
  requires jdk.management;
  requires org.agrona;
  requires org.apache.commons.csv;

  exports dev.framelab.probes.analysis to
      dev.framelab.workbench;
  exports dev.framelab.probes.capture to
      dev.framelab.workbench;
  exports dev.framelab.probes.clang to
      dev.framelab.workbench;
  exports dev.framelab.probes.classcheck to
      dev.framelab.workbench;
  exports dev.framelab.probes.files to
      dev.framelab.workbench;
  exports dev.framelab.probes.games to
      dev.framelab.workbench;
  exports dev.framelab.probes.host to
      dev.framelab.workbench;
  exports dev.framelab.probes.javalayout to
      dev.framelab.workbench;
  exports dev.framelab.probes.layout to
      dev.framelab.workbench;
  exports dev.framelab.probes.markup to
      dev.framelab.workbench;
  exports dev.framelab.probes.memory to
      dev.framelab.workbench;
  exports dev.framelab.probes.project to
      dev.framelab.workbench;
  exports dev.framelab.probes.report to
      dev.framelab.workbench;
  exports dev.framelab.probes.store to
      dev.framelab.workbench;
  exports dev.framelab.probes.whatif to
      dev.framelab.workbench;
  exports dev.framelab.probes.wire to
      dev.framelab.workbench;
  exports dev.framelab.probes.writeup to
      dev.framelab.workbench;
}
