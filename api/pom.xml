<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.pipefold</groupId>
    <artifactId>pipefold</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>pipefold-api</artifactId>
  <description>The Java API: read or build a pipeline, then check, compile, explain or run it. Brings no driver.</description>

  <dependencies>
    <dependency>
      <groupId>dev.pipefold</groupId>
      <artifactId>pipefold-jdbc-runner</artifactId>
    </dependency>
  </dependencies>
</project>
