package dev.framelab.workbench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.framelab");

  @Test
  void packagesFormNoCycles() {
    slices().matching("dev.framelab.(**)").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void onlyTheBackEndCallsItsGraphicsApi() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.framelab.engine.opengl")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.lwjgl..")
        .check(CLASSES);
  }

  @Test
  void theWindowReadsTheAnalysisAndNeverTheEngine() {
    noClasses()
        .that()
        .resideInAPackage("dev.framelab.workbench..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..engine.resources", "..engine.frame", "..engine.opengl", "..probes.record")
        .check(CLASSES);
  }
}
