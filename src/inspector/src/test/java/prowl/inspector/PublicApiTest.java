package prowl.inspector;

import prowl.testkit.PublicApiCheck;

class PublicApiTest extends PublicApiCheck {}
