Rowhome is distributed with these libraries, unchanged except where this file says otherwise. The source of each is on
Maven Central, under the name shown. The folders beside this file hold the licences and notices that their jars carry.

Of geotools-wrapper, only the map projection is kept, inside rowhome-ingest's jar: parts of GeoTools (LGPL 2.1), EJML
(Apache 2.0), and the Units of Measurement API with Indriya and its unit systems (BSD 3-Clause). Its classes are neither
renamed nor altered, so another build of them can be put in their place.

LWJGL's natives include GLFW (zlib licence) and libffi (MIT licence).

<#list dependencyMap as entry>
<#assign library = entry.getKey()/>
${library.groupId}:${library.artifactId}:${library.version}  ${library.url!""}
<#list library.licenses as licence>
    ${licence.name!""}  ${licence.url!""}
</#list>
</#list>
