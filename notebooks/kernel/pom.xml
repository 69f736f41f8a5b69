<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>sudoku</groupId>
    <artifactId>sudoku-course</artifactId>
    <version>2.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>sudoku-kernel</artifactId>
  <name>Sudoku course kernel</name>

  <dependencies>
    <dependency>
      <groupId>sudoku</groupId>
      <artifactId>sudoku-engine</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- IJava's own jar holds these classes at run time. -->
    <dependency>
      <groupId>io.github.spencerpark</groupId>
      <artifactId>jupyter-jvm-basekernel</artifactId>
      <version>2.3.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.knowm.xchart</groupId>
      <artifactId>xchart</artifactId>
      <version>3.8.8</version>
      <exclusions>
        <!-- Its writers of PDF and GIF. -->
        <exclusion>
          <groupId>de.rototor.pdfbox</groupId>
          <artifactId>graphics2d</artifactId>
        </exclusion>
        <exclusion>
          <groupId>com.madgag</groupId>
          <artifactId>animated-gif-lib</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- XChart writes SVG through this. -->
    <dependency>
      <groupId>de.erichseifert.vectorgraphics2d</groupId>
      <artifactId>VectorGraphics2D</artifactId>
      <version>0.13</version>
      <scope>runtime</scope>
    </dependency>
    <!-- Reads the Javadoc that Shift+Tab shows. -->
    <dependency>
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
    </dependency>
    <!-- Finds the name that a misspelt one is nearest to. -->
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
      <version>1.14.0</version>
    </dependency>
    <!-- For a map with weak keys that go by identity. Checkstyle brings it too. -->
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
      <version>33.5.0-jre</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- IJava is not in Maven's repositories. The classes under io/ stand in for it, for the compiler alone. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <excludes>
            <exclude>io/**</exclude>
            <exclude>%regex[.*/apidocs/(?!.*/(Notebook|ClassResults|Example[.\w]*|Lesson\d)\.html).*]</exclude>
          </excludes>
        </configuration>
      </plugin>
      <!-- What Shift+Tab shows of a notebook's own functions. The pages of the API go into the jar. -->
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <outputDirectory>${project.build.outputDirectory}/sudoku/kernel/help</outputDirectory>
          <sourcepath>src/main/java${path.separator}../../grader/runtime/src/main/java</sourcepath>
          <noindex>true</noindex>
          <notree>true</notree>
          <use>false</use>
        </configuration>
        <executions>
          <execution>
            <phase>process-classes</phase>
            <goals>
              <goal>javadoc-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <forkCount>2</forkCount>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
