"""The aws pack's error rules about access, and the arguments that can break each."""

from typing import Any

from model import (CASELESS, FILLED, OFF, ON, TEXT, Argument, Cloud, Document, Kind, Step,
                   each_block, quoted, ranges, words)

PREAMBLE = """
provider "aws" {
  region                      = "eu-west-1"
  skip_credentials_validation = true
  skip_requesting_account_id  = true
  skip_metadata_api_check     = true
}
resource "aws_eip" "nat" {}
resource "aws_vpc" "main" {
  ipv4_ipam_pool_id   = "ipam-pool-0123456789abcdef0"
  ipv4_netmask_length = 16
}
resource "aws_security_group" "bastion" {}
resource "aws_s3_bucket" "data" {}
resource "aws_sqs_queue" "jobs" {}
resource "aws_iam_user" "deploy" {
  name = "deploy"
}
resource "aws_iam_policy" "read" {
  policy = jsonencode({
    Statement = [{ Effect = "Allow", Action = "s3:ListBucket", Resource = "arn:aws:s3:::a" }]
  })
}
resource "aws_cloudformation_stack" "settings" {
  name         = "settings"
  template_url = "https://example.com/settings.json"
}
resource "aws_lambda_invocation" "settings" {
  function_name = "settings"
  input         = "{}"
}
data "aws_ssm_parameter" "settings" {
  name = "/settings/${aws_vpc.main.id}"
}
"""

ADMIN = "iam::aws:policy/AdministratorAccess"
RESOURCE = Kind(('"*"',), (
    "aws_sqs_queue.jobs.arn", "aws_s3_bucket.data.arn", '"${aws_s3_bucket.data.arn}/*"',
    'format("arn:aws:s3:::%s/*", aws_s3_bucket.data.id)'), TEXT | FILLED | CASELESS)
IDENTITY = Kind(quoted("* arn:aws:iam::111122223333:user/*")
                + ('"arn:aws:iam::${aws_vpc.main.owner_id}:user/*"',),
                ("aws_iam_user.deploy.arn",))
PRINCIPAL = Kind(('"*"',), (
    "aws_iam_user.deploy.arn", '"arn:aws:iam::${aws_vpc.main.owner_id}:root"',
    "aws_vpc.main.owner_id"))
CALLER = Kind(quoted("* arn:aws:iam::*:user/*"), ("aws_iam_user.deploy.arn",))
SUBJECT = Kind(quoted("* repo:* repo:acme*"), (
    '"repo:acme/app:*"', '"repo:acme/app:environment:${aws_vpc.main.id}"'))
POLICY = Kind(
    (f'"arn:aws:{ADMIN}"', '"arn:aws:iam::aws:policy/IAMFullAccess"',
     f'"arn:${{split(":", aws_sqs_queue.jobs.arn)[1]}}:{ADMIN}"'),
    ("aws_iam_policy.read.arn", '"arn:aws:iam::${aws_vpc.main.owner_id}:policy/read"'))
RANGE = ranges("aws_eip.nat.public_ip", "0.0.0.0/0", "aws_vpc.main.cidr_block",
               "cidrsubnet(aws_vpc.main.cidr_block, 8, 1)", '"10.0.0.0/16"')
ACL = words("public-read public-read-write authenticated-read", "private",
            TEXT | FILLED | CASELESS)


def account(everyone: str) -> Kind:
    return Kind(quoted(everyone), ("aws_vpc.main.owner_id", '"111122223333"'))


def policies(holders: dict[str, str], harmless: dict[str, Any],
             *statements: tuple[Kind, dict[str, Any]]) -> list[Argument]:
    allow = {"Effect": "Allow"}
    return [
        Argument(type, body, kind, "document",
                 Document({"Version": "2012-10-17"}, "Statement", allow | statement,
                          allow | harmless))
        for type, body in holders.items() for kind, statement in statements
    ]


def identity_policies(*statements: tuple[Kind, dict[str, Any]]) -> list[Argument]:
    trust = ('jsonencode({ Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", '
             'Principal = { Service = "ec2.amazonaws.com" } }] })')
    return policies({
        "aws_iam_policy": "policy = @x",
        "aws_iam_role_policy": 'role = "app"; policy = @x',
        "aws_iam_user_policy": 'user = "app"; policy = @x',
        "aws_iam_group_policy": 'group = "app"; policy = @x',
        "aws_iam_role":
            f'assume_role_policy = {trust}; inline_policy {{; name = "app"; policy = @x; }}',
    }, {"Action": "iam:GetUser", "Resource": "@id"}, *statements)


def shared(action: str, holders: dict[str, str], resource: str = "*") -> list[Argument]:
    common = {"Action": action} | ({"Resource": resource} if resource else {})
    named = (PRINCIPAL, common | {"Principal": {"AWS": "@x"}})
    conditional = (CALLER, common | {"Principal": {"AWS": "*"},
                                     "Condition": {"ArnLike": {"aws:PrincipalArn": "@x"}}})
    return policies(holders, common | {"Principal": {"AWS": "@id"}}, named, named, conditional)


def firewalls(protocol: str, *spans: tuple[int, int]) -> list[Argument]:
    found = []
    for first, last in spans:
        ports = f'protocol = "{protocol}"; from_port = {first}; to_port = {last}'
        single = f"ip_{ports}" if protocol != "-1" else 'ip_protocol = "-1"'
        group = 'security_group_id = "sg-0123456789abcdef0"'
        found += [
            Argument("aws_security_group", f"ingress {{; {ports}; cidr_blocks = @x; }}",
                     RANGE, "list"),
            Argument("aws_security_group",
                     each_block("ingress", f"{ports}; cidr_blocks = [@item]"), RANGE, "list"),
            Argument("aws_security_group_rule",
                     f'{group}; type = "ingress"; {ports}; cidr_blocks = @x', RANGE, "list"),
            Argument("aws_vpc_security_group_ingress_rule",
                     f"{group}; {single}; cidr_ipv4 = @x", RANGE),
        ]
    return found


ROLE = '"arn:aws:iam::111122223333:role/app"'
BLOCKS = ["block_public_acls", "block_public_policy", "ignore_public_acls",
          "restrict_public_buckets"]
WEB_IDENTITY = {
    "Action": "sts:AssumeRoleWithWebIdentity",
    "Principal": {"Federated": "arn:aws:iam::111122223333:oidc-provider/"
                               "token.actions.githubusercontent.com"},
    "Condition": {"StringLike": {"token.actions.githubusercontent.com:sub": "@x"}},
}
INVOKE = 'function_name = "app"; action = "lambda:InvokeFunction"'
GROUPS = "http://acs.amazonaws.com/groups"

RULES = {
    "iam_admin": identity_policies(
        (RESOURCE, {"Action": "*", "Resource": "@x"}),
        (RESOURCE, {"Action": ["*"], "Resource": "@x"}),
        (words("*", "ec2:DescribeVpcs s3:ListAllMyBuckets"), {"Action": "@x", "Resource": "*"})),
    "iam_not_action": identity_policies((RESOURCE, {"NotAction": "iam:*", "Resource": "@x"})),
    "iam_escalation": identity_policies(
        (IDENTITY, {"Action": ["iam:AttachUserPolicy", "iam:GetUser"], "Resource": "@x"}),
        (words("iam:PutRolePolicy iam:Attach* iam:*", "iam:ListRoles iam:GetRole"),
         {"Action": "@x", "Resource": "*"})),
    "iam_pass_role": identity_policies(
        (Kind(quoted("* arn:aws:iam::111122223333:role/*"), ("aws_iam_user.deploy.arn", ROLE)),
         {"Action": ["iam:PassRole", "ec2:RunInstances"], "Resource": "@x"})),
    "api_public_policy": shared("vpc-lattice-svcs:Invoke", {
        "aws_vpclattice_auth_policy": f"resource_identifier = {ROLE}; policy = @x"}),
    "ecr_public_push": shared("ecr-public:PutImage", {
        "aws_ecrpublic_repository_policy": 'repository_name = "app"; policy = @x'}),
    "iot_admin": policies(
        {"aws_iot_policy": 'name = "app"; policy = @x'},
        {"Action": "iot:Connect", "Resource": "@id"},
        (RESOURCE, {"Action": "iot:*", "Resource": "@x"})),
    "search_exposed": [Argument(
        "aws_opensearch_domain", 'domain_name = "app"; encrypt_at_rest {; enabled = true; }; '
        "advanced_security_options {; enabled = true; anonymous_auth_enabled = @x; }", OFF)],
    "build_pull_requests": [Argument(
        "aws_codebuild_webhook", 'project_name = "app"; filter_group {; filter {; '
        'type = "EVENT"; pattern = @x; }; }', words("PULL_REQUEST_CREATED", "PUSH"))],
    "emr_access_block": [Argument(
        "aws_emr_block_public_access_configuration", "block_public_security_group_rules = @x",
        ON)],
    "iam_admin_attached": [
        Argument("aws_iam_role_policy_attachment", 'role = "app"; policy_arn = @x', POLICY),
        Argument("aws_iam_group_policy_attachment", 'group = "app"; policy_arn = @x', POLICY),
        Argument("aws_iam_role_policy_attachments_exclusive",
                 'role_name = "app"; policy_arns = @x', POLICY, "list"),
    ],
    "trust_anyone": shared("sts:AssumeRole", {"aws_iam_role": "assume_role_policy = @x"}, ""),
    "trust_any_subject": policies(
        {"aws_iam_role": "assume_role_policy = @x"},
        {"Action": "sts:AssumeRole", "Principal": {"AWS": "@id"}}, (SUBJECT, WEB_IDENTITY)),
    "s3_public_policy": shared(
        "s3:GetObject", {"aws_s3_bucket_policy": 'bucket = "app"; policy = @x'},
        "arn:aws:s3:::app/*"),
    "kms_public_policy": shared("kms:Decrypt", {
        "aws_kms_key": "policy = @x", "aws_kms_key_policy": 'key_id = "app"; policy = @x'}),
    "messaging_public_policy": shared("sqs:SendMessage", {
        "aws_sqs_queue": "policy = @x",
        "aws_sqs_queue_policy": 'queue_url = "https://example.com/app"; policy = @x',
    }) + shared("sns:Publish", {
        "aws_sns_topic": "policy = @x",
        "aws_sns_topic_policy": 'arn = "arn:aws:sns:eu-west-1:111122223333:app"; policy = @x',
    }),
    "public_policy": shared("ecr:BatchGetImage", {
        "aws_ecr_repository_policy": 'repository = "app"; policy = @x',
    }) + shared("secretsmanager:GetSecretValue", {
        "aws_secretsmanager_secret": "policy = @x",
    }) + shared("backup:CopyIntoBackupVault", {
        "aws_backup_vault_policy": 'backup_vault_name = "app"; policy = @x',
    }),
    "search_public": shared("es:ESHttpGet", {
        "aws_opensearch_domain":
            'domain_name = "app"; encrypt_at_rest {; enabled = true; }; access_policies = @x',
        "aws_opensearch_domain_policy": 'domain_name = "other"; access_policies = @x',
    }),
    "open_admin_ports": firewalls("tcp", (22, 22), (3389, 3389), (20, 25)),
    "open_data_ports": firewalls("tcp", (5432, 5432), (3306, 3306), (6379, 6380)),
    "open_all_ports": firewalls("-1", (0, 0)) + firewalls("tcp", (0, 65535)),
    "eks_public_api": [Argument(
        "aws_eks_cluster", f'name = "app"; role_arn = {ROLE}; vpc_config {{; '
        'subnet_ids = ["subnet-1", "subnet-2"]; public_access_cidrs = @x; }',
        ranges("aws_eip.nat.public_ip", "0.0.0.0/0", '"203.0.113.0/24"'), "list")],
    "eks_node_ssh": [Argument(
        "aws_eks_node_group", f'cluster_name = "app"; node_role_arn = {ROLE}; '
        'subnet_ids = ["subnet-1"]; scaling_config {; desired_size = 1; max_size = 1; '
        'min_size = 1; }; remote_access {; ec2_ssh_key = "app"; '
        "source_security_group_ids = compact([@x]); }",
        Kind(('""',), ("aws_security_group.bastion.id",), TEXT | CASELESS))],
    "lambda_public": [
        Argument("aws_lambda_permission", f"{INVOKE}; principal = @x", PRINCIPAL),
        Argument("aws_lambda_permission", f'{INVOKE}; principal = "*"; source_arn = @x',
                 Kind(('"arn:aws:s3:::*"',), ("aws_s3_bucket.data.arn",))),
    ],
    "lambda_url_auth": [Argument(
        "aws_lambda_function_url", 'function_name = "app"; authorization_type = @x',
        words("NONE", "AWS_IAM"))],
    "lambda_layer_public": [Argument(
        "aws_lambda_layer_version_permission", 'layer_name = "app"; version_number = 1; '
        'statement_id = "app"; action = "lambda:GetLayerVersion"; principal = @x', account("*"))],
    "event_bus_public": [Argument(
        "aws_cloudwatch_event_permission", 'statement_id = "app"; principal = @x', account("*"))],
    "image_public": [Argument(
        "aws_ami_launch_permission", 'image_id = "ami-1"; group = @x', account("all"),
        safe_body='image_id = "ami-1"; account_id = @x')],
    "snapshot_public": [Argument(
        "aws_db_snapshot", 'db_instance_identifier = "app"; db_snapshot_identifier = "app"; '
        "shared_accounts = @x", account("all"), "list")],
    "document_public": [Argument(
        "aws_ssm_document", 'name = "app"; document_type = "Command"; content = "{}"; '
        'permissions = { type = "Share", account_ids = join(",", @x) }', account("All"), "list")],
    "build_public": [Argument(
        "aws_codebuild_project", f'name = "app"; service_role = {ROLE}; project_visibility = @x; '
        'artifacts {; type = "NO_ARTIFACTS"; }; source {; type = "NO_SOURCE"; buildspec = "a"; }; '
        'environment {; compute_type = "BUILD_GENERAL1_SMALL"; image = "app"; '
        'type = "LINUX_CONTAINER"; }', words("PUBLIC_READ", "PRIVATE"))],
    "s3_public_acl": [
        Argument("aws_s3_bucket_acl", 'bucket = "app"; acl = @x', ACL),
        Argument("aws_s3_object", 'bucket = "app"; key = "app"; acl = @x', ACL),
        Argument("aws_s3_bucket_acl", 'bucket = "app"; access_control_policy {; owner {; '
                 'id = "1"; }; grant {; permission = "READ"; grantee {; type = "Group"; '
                 "uri = @x; }; }; }",
                 words(f"{GROUPS}/global/AllUsers", f"{GROUPS}/s3/LogDelivery")),
    ],
    "s3_access_block": [
        Argument("aws_s3_bucket_public_access_block", 'bucket = "app"; ' + "; ".join(
            f"{name} = {'@x' if name == spelled else 'true'}" for name in BLOCKS), ON)
        for spelled in BLOCKS
    ],
    "database_public": [
        Argument("aws_db_instance", 'instance_class = "db.t4g.micro"; engine = "postgres"; '
                 "storage_encrypted = true; publicly_accessible = @x", OFF),
        Argument("aws_redshiftserverless_workgroup",
                 'namespace_name = "app"; workgroup_name = "app"; publicly_accessible = @x', OFF),
    ],
    "cluster_instance_public": [Argument(
        "aws_rds_cluster_instance", 'cluster_identifier = "app"; engine = "aurora-mysql"; '
        'instance_class = "db.r6g.large"; publicly_accessible = @x', OFF)],
    "broker_public": [
        Argument("aws_mq_broker", 'broker_name = "app"; engine_type = "RabbitMQ"; '
                 'engine_version = "3.13"; host_instance_type = "mq.m5.large"; '
                 'user {; username = "app"; password = "CANARY-broker-1"; }; '
                 "publicly_accessible = @x", OFF),
        Argument("aws_msk_cluster", 'cluster_name = "app"; kafka_version = "3.6.0"; '
                 "number_of_broker_nodes = 2; broker_node_group_info {; "
                 'client_subnets = ["subnet-1", "subnet-2"]; instance_type = "kafka.m5.large"; '
                 'security_groups = ["sg-1"]; connectivity_info {; public_access {; '
                 "type = @x; }; }; }", words("SERVICE_PROVIDED_EIPS", "DISABLED")),
    ],
}


def parameter(attribute: str) -> Step:
    return Step(f"ssm-{attribute}", f"aws_ssm_parameter.@name.{attribute}",
                'resource "aws_ssm_parameter" "@name" {\nname = "/app/@name"\ntype = "String"\n'
                f"{attribute} = @x\n}}", FILLED)


CLOUD = Cloud(
    pack="aws", provider="aws", preamble=PREAMBLE, id="aws_iam_user.deploy.arn",
    conditions=('startswith(aws_eip.nat.public_ip, "3.")', "length(aws_eip.nat.public_ip) > 12",
                'endswith(aws_vpc.main.id, "0")', 'aws_vpc.main.owner_id == "111122223333"',
                'aws_vpc.main.cidr_block != "10.0.0.0/16"',
                'strcontains(aws_security_group.bastion.id, "ab")',
                'can(regex("[0-9]$", aws_s3_bucket.data.id))'),
    anything=('aws_cloudformation_stack.settings.outputs["Value"]',
              "jsondecode(aws_lambda_invocation.settings.result).id",
              "data.aws_ssm_parameter.settings.insecure_value"),
    rules=RULES, steps=[parameter("value"), parameter("insecure_value")],
)
