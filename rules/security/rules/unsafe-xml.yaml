id: unsafe-xml
severity: warning
inTests: "off"
metadata: { cwe: 20 }
codes:
  ruff:
    - S313
    - S314
    - S315
    - S316
    - S317
    - S318
    - S319
    - S411
    - suspicious-xmlc-element-tree-usage
    - suspicious-xml-element-tree-usage
    - suspicious-xml-expat-reader-usage
    - suspicious-xml-expat-builder-usage
    - suspicious-xml-sax-usage
    - suspicious-xml-mini-dom-usage
    - suspicious-xml-pull-dom-usage
    - suspicious-xmlrpc-import
  bandit:
    [
      B313,
      xml_bad_cElementTree,
      B314,
      xml_bad_ElementTree,
      B315,
      xml_bad_expatreader,
      B316,
      xml_bad_expatbuilder,
      B317,
      xml_bad_sax,
      B318,
      xml_bad_minidom,
      B319,
      xml_bad_pulldom,
      B411,
      import_xmlrpclib,
    ]
description: XML parsing that an old expat lets run out of memory. It is a note unless the XML comes from a request.
message: With an expat older than 2.7.2, $F can be made to use up all memory.
note: For XML from outside, use the function of the same name in defusedxml.
utils:
  parses:
    kind: call
    has:
      field: function
      pattern: $F
      resolves:
        [
          xml.etree.*ElementTree.parse,
          xml.etree.*ElementTree.iterparse,
          xml.etree.*ElementTree.fromstring,
          xml.etree.*ElementTree.XML,
          xml.etree.*ElementTree.XMLParser,
          xml.sax.parse,
          xml.sax.parseString,
          xml.sax.make_parser,
          xml.sax.expatreader.create_parser,
          xml.dom.*.parse,
          xml.dom.*.parseString,
          xmlrpc.client.ServerProxy,
          xmlrpc.server.SimpleXMLRPCServer,
        ]
    not:
      all:
        - has: { field: function, regex: (fromstring|XML|parseString)$ }
        - has:
            {
              field: arguments,
              has: { kind: string, nthChild: 1, not: { has: { kind: interpolation } } },
            }
taint:
  - sources: [{ matches: request-data }]
    maxSteps: 14
    doubtful: info
    sinks: [{ matches: parses, argument: { position: 0, keyword: [text, source], pattern: $SINK } }]
  - sources: [{ pattern: $_ }]
    sinks: [{ matches: parses }]
    severity: info
tests:
  valid:
    - "from defusedxml.ElementTree import parse\nparse(upload)"
    - "import xml.etree.ElementTree as ET\nET.fromstring('<a/>')"
  invalid:
    - "import xml.etree.ElementTree as ET\nET.fromstring(body)"
    - "from xml.dom import minidom\nminidom.parse('feed.xml')"
