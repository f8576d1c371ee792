<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.framelab</groupId>
  <artifactId>framelab</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <name>FrameLab</name>
  <description>A teaching and profiling workbench for a two-thread game engine</description>

  <modules>
    <module>engine</module>
    <module>samples</module>
    <module>probes</module>
    <module>workbench-ui</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <lwjgl.version>3.4.3</lwjgl.version>
    <asm.version>9.10.1</asm.version>
    <javafx.version>21.0.12</javafx.version>
    <test.jdk.flags/>
    <test.module.flags/>
    <test.pulse.flags/>
    <!-- scripts/test-windows runs the tests with these tags. -->
    <excludedGroups>windows,wine</excludedGroups>
    <!-- The launcher's own flags, which also suit a JVM that lives for seconds. -->
    <test.jit.flags>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</test.jit.flags>
    <!-- scripts/steadiness sets these two. The limit is for a hang, so it allows for a busy machine. -->
    <test.form.flags/>
    <test.timeout>10m</test.timeout>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <version>4.3.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <!-- Tests, like the engine's JVM, run on the class path. -->
            <useModulePath>false</useModulePath>
          </configuration>
          <executions>
            <!-- JOML's descriptor names an incubator module, and javac 17 cannot silence that
                 warning alone. So this pass shows none, and the checks profile has one that lints. -->
            <execution>
              <id>default-compile</id>
              <configuration combine.self="override">
                <showWarnings>false</showWarnings>
                <failOnWarning>false</failOnWarning>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <argLine>-Djol.skipHotspotSAAttach=true -Djol.skipDynamicAttach=true -Djol.magicFieldOffset=true --add-opens=java.base/jdk.internal.misc=ALL-UNNAMED ${test.jdk.flags} ${test.jit.flags} ${test.module.flags} ${test.pulse.flags} ${test.form.flags}</argLine>
            <environmentVariables>
              <FRAMELAB_SETTINGS>${project.build.directory}/settings</FRAMELAB_SETTINGS>
              <!-- The tests expect the same sizes whether or not Visual Studio is installed. -->
              <FRAMELAB_HEADERS>stand-ins</FRAMELAB_HEADERS>
              <!-- For scripts/bin/java. -->
              <MAVENS_JAVA_HOME>${java.home}</MAVENS_JAVA_HOME>
            </environmentVariables>
            <redirectTestOutputToFile>true</redirectTestOutputToFile>
            <properties>
              <configurationParameters>
                junit.jupiter.execution.timeout.default = ${test.timeout}
                jqwik.database =
                jqwik.reporting.onlyfailures = true
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
          <configuration>
            <archive>
              <manifest>
                <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
              </manifest>
            </archive>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <includes>
                <include>src/*/java*/**/*.java</include>
                <include>scripts/*.java</include>
              </includes>
              <googleJavaFormat>
                <version>1.28.0</version>
              </googleJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- So that the peers never enter the product. -->
    <profile>
      <id>benchmarks</id>
      <modules>
        <module>benchmarks</module>
      </modules>
    </profile>

    <!-- Which of LWJGL's native libraries this machine needs. -->
    <profile>
      <id>linux</id>
      <activation>
        <os>
          <name>linux</name>
          <arch>!aarch64</arch>
        </os>
      </activation>
      <properties>
        <lwjgl.natives>natives-linux</lwjgl.natives>
      </properties>
    </profile>
    <profile>
      <id>linux-arm64</id>
      <activation>
        <os>
          <name>linux</name>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <lwjgl.natives>natives-linux-arm64</lwjgl.natives>
      </properties>
    </profile>
    <profile>
      <id>windows</id>
      <activation>
        <os>
          <family>windows</family>
          <arch>!aarch64</arch>
        </os>
      </activation>
      <properties>
        <lwjgl.natives>natives-windows</lwjgl.natives>
      </properties>
    </profile>
    <profile>
      <id>windows-arm64</id>
      <activation>
        <os>
          <family>windows</family>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <lwjgl.natives>natives-windows-arm64</lwjgl.natives>
      </properties>
    </profile>
    <profile>
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
          <arch>!aarch64</arch>
        </os>
      </activation>
      <properties>
        <lwjgl.natives>natives-macos</lwjgl.natives>
      </properties>
    </profile>
    <profile>
      <id>macos-arm64</id>
      <activation>
        <os>
          <family>mac</family>
          <arch>aarch64</arch>
        </os>
      </activation>
      <properties>
        <lwjgl.natives>natives-macos-arm64</lwjgl.natives>
      </properties>
    </profile>

    <profile>
      <id>jdk24</id>
      <activation>
        <jdk>[24,)</jdk>
      </activation>
      <properties>
        <test.jdk.flags>--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow -Djdk.util.jar.version=24</test.jdk.flags>
        <!-- No one version of the formatter runs on both 17 and 25, so the older JDK decides. -->
        <spotless.check.skip>true</spotless.check.skip>
      </properties>
    </profile>

    <!-- For the quick run of scripts/test. -->
    <profile>
      <id>quick</id>
      <properties>
        <excludedGroups>windows,wine,display,slow</excludedGroups>
      </properties>
    </profile>

    <profile>
      <id>wine</id>
      <properties>
        <groups>wine</groups>
        <excludedGroups>windows</excludedGroups>
      </properties>
    </profile>

    <!-- The formatter and the linters. The launcher builds without them. -->
    <profile>
      <id>checks</id>
      <properties>
        <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
        <errorprone>-Xplugin:ErrorProne -XepOpt:NullAway:AnnotatedPackages=dev.framelab</errorprone>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs>
                <arg>-Xlint:all,-processing</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.12.10</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <!-- On the class path, where JOML's descriptor is not read. -->
              <execution>
                <id>lint</id>
                <goals>
                  <goal>compile</goal>
                </goals>
                <phase>process-resources</phase>
                <configuration>
                  <excludes>
                    <exclude>module-info.java</exclude>
                  </excludes>
                  <compilerArgs combine.children="append">
                    <!-- What a game's author can call must have whole Javadoc. -->
                    <arg>-Xdoclint:all/protected</arg>
                    <arg>-Xdoclint/package:dev.framelab.engine,dev.framelab.engine.assets,dev.framelab.engine.game,dev.framelab.engine.input,dev.framelab.engine.profile,dev.framelab.engine.scene</arg>
                    <arg>-sourcepath</arg>
                    <arg>${project.build.outputDirectory}</arg>
                    <arg>${errorprone} -Xep:NullAway:ERROR -XepOpt:NullAway:KnownInitializers=dev.framelab.engine.game.Game.initialise,dev.framelab.samples.Lab.load</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
